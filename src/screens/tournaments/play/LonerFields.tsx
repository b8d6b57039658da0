import { sum } from 'es-toolkit';
import type { JSX } from 'preact';
import { progressiveText as t } from '../../../i18n/night.ts';
import { Stepper } from '../../club/Stepper.tsx';
import '../form/fields.css';
import '../../club/club.css';

interface LonerFieldsProps {
  /** Each side's names. */
  players: readonly string[][];
  loners: readonly number[][];
  most: number;
  onChange: (loners: number[][]) => void;
}

/** Beside a typed score: how many hands each player won alone. Most games have none, so it is folded. */
export function LonerFields({ players, loners, most, onChange }: LonerFieldsProps): JSX.Element {
  return (
    <details class="tournament-fold">
      <summary>{t.lonersMade(sum(loners.flat()))}</summary>
      <div class="flex flex-col gap-1">
        {loners.flatMap((counts, side) =>
          counts.map((count, seat) => (
            <Stepper
              key={`${side} ${seat}`}
              label={t.lonersOf(players[side]?.[seat] ?? '')}
              value={count}
              bounds={{ min: 0, max: most }}
              onChange={(to) => onChange(loners.with(side, counts.with(seat, to)))}
            />
          )),
        )}
      </div>
    </details>
  );
}
