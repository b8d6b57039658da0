import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useHandler } from '../../../components/use-handler.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { punctuation } from '../../../i18n/play.ts';
import type { Move } from '../rules/forecast.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { tags } from '../rules/tags.ts';
import { totalAfter } from './words.ts';

const POINTS = [...range(1, PIN_COUNT + 1), 0];

export interface KeyEffect {
  kind: 'win' | 'danger';
  words: string;
}

/** What is worth knowing before a throw is entered. */
export function effectOf(move: Move | null): KeyEffect | null {
  if (!move) return null;
  const found = tags(move);
  if (found.includes('win')) return { kind: 'win', words: t.wins };
  if (found.includes('set')) return { kind: 'win', words: t.winsSet };
  if (found.includes('finish')) return { kind: 'win', words: t.finishes };
  if (found.includes('over')) return { kind: 'danger', words: t.backTo(totalAfter(move)) };
  return found.includes('out') ? { kind: 'danger', words: t.putsOut } : null;
}

interface KeyProps {
  label: string;
  /** Spoken in place of the label. */
  name?: string;
  effect: KeyEffect | null;
  disabled: boolean;
  class?: string;
  onPress: () => void;
}

export function Key({
  label,
  name = label,
  effect,
  disabled,
  class: look = '',
  onPress,
}: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      data-once
      data-effect={effect?.kind}
      aria-label={effect ? punctuation.series([name, effect.words]) : name}
      disabled={disabled}
      onClick={onPress}
      class={`key ${look}`}
    >
      {label} {effect && <small>{effect.words}</small>}
    </button>
  );
}

interface PointKeysProps {
  label: string;
  keyFor: (points: number) => Pick<KeyProps, 'effect' | 'disabled'>;
  onThrow: (points: number) => void;
}

export function PointKeys({ label, keyFor, onThrow }: PointKeysProps): JSX.Element {
  const press = useHandler(onThrow);
  const keys = POINTS.map((points) => ({ points, ...keyFor(points) }));
  // Most throws change no key.
  return useMemo(
    () => (
      <fieldset aria-label={label} class="keypad">
        {keys.map(({ points, effect, disabled }) => (
          <Key
            key={points}
            label={points === 0 ? t.miss : String(points)}
            effect={effect}
            disabled={disabled}
            class={points === 0 ? 'key-middle key-miss' : 'key-pin'}
            onPress={() => press(points)}
          />
        ))}
      </fieldset>
    ),
    [label, JSON.stringify(keys)],
  );
}

interface KeypadProps extends Omit<PointKeysProps, 'keyFor'> {
  /** What throwing these points would do; null where they cannot be entered. */
  consider: (points: number) => Move | null;
}

export function Keypad({ consider, ...props }: KeypadProps): JSX.Element {
  const keyFor: PointKeysProps['keyFor'] = (points) => {
    const move = consider(points);
    return { effect: effectOf(move), disabled: !move };
  };
  return <PointKeys {...props} keyFor={keyFor} />;
}
