import type { JSX } from 'preact';
import { molkkyPlayText } from '../../../i18n/molkky.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { TARGET } from '../rules/practice/drills.ts';
import { aimOf, type Run, scoreAfter } from '../rules/practice/run.ts';
import { Key, type KeyEffect, PointKeys } from '../ui/Keypad.tsx';
import '../../common/keys.css';
import '../ui/pad.css';

function effectOn(score: number, points: number): KeyEffect | null {
  const after = scoreAfter(score, points);
  if (after === TARGET) return { kind: 'win', words: molkkyPlayText.finishes };
  return after < score ? { kind: 'danger', words: molkkyPlayText.backTo(after) } : null;
}

interface PracticeKeysProps {
  run: Run;
  onThrow: (points: number) => void;
}

/** The game's keys, or one large pin where a throw is a hit or a miss. Miss is in the same place. */
export function PracticeKeys({ run, onThrow }: PracticeKeysProps): JSX.Element {
  const aim = aimOf(run);
  const disabled = run.ending !== null;
  if (aim === null) {
    return (
      <PointKeys
        label={molkkyPlayText.throw}
        keyFor={(points) => ({ disabled, effect: disabled ? null : effectOn(run.score, points) })}
        onThrow={onThrow}
      />
    );
  }
  return (
    <fieldset aria-label={molkkyPlayText.throw} class="keypad">
      <button
        type="button"
        data-once
        aria-label={t.hit}
        disabled={disabled}
        onClick={() => onThrow(aim)}
        class="key key-pin keypad-pins practice-hit"
      >
        <b data-number={aim} />
        {t.hit}
      </button>
      <Key
        label={molkkyPlayText.miss}
        effect={null}
        disabled={disabled}
        class="key-middle key-miss"
        onPress={() => onThrow(0)}
      />
    </fieldset>
  );
}
