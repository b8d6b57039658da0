import type { ComponentChildren, JSX } from 'preact';
import { tableText as t } from '../i18n/play.ts';
import { FIELD } from './Page.tsx';
import './score-entry.css';

export interface ScoredSide {
  /** Labels its fields. */
  name: string;
  /** As typed, one for each set. */
  scores: readonly string[];
}

interface ScoreEntryProps {
  sides: readonly ScoredSide[];
  invalid?: { side: number; set: number } | null;
  /** What says whose fields follow. */
  before: (side: number) => ComponentChildren;
  after?: (side: number) => ComponentChildren;
  onChange: (side: number, scores: string[]) => void;
}

/** A number field for each side and set. Its form should have `noValidate` and check them itself. */
export function ScoreEntry({
  sides,
  invalid,
  before,
  after,
  onChange,
}: ScoreEntryProps): JSX.Element {
  return (
    <div class="score-entry">
      {sides.map(({ name, scores }, side) => (
        <div key={side} class="score-side">
          <div class="score-who">{before(side)}</div>
          <div class="score-fields">
            {scores.map((score, set) => (
              <input
                key={set}
                type="number"
                inputMode="numeric"
                min={0}
                value={score}
                placeholder={scores.length > 1 ? t.setShort(set + 1) : t.score}
                aria-label={scores.length > 1 ? t.inSet(name, set + 1) : name}
                aria-invalid={invalid?.side === side && invalid.set === set}
                onInput={({ currentTarget }) =>
                  onChange(side, scores.with(set, currentTarget.value))
                }
                class={FIELD}
              />
            ))}
            {after?.(side)}
          </div>
        </div>
      ))}
    </div>
  );
}
