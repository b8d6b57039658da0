import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { punctuation } from '../../../i18n/play.ts';
import { vibrate } from '../../../platform/haptics.ts';
import type { Move } from '../rules/forecast.ts';
import { pointsFor } from '../rules/pins.ts';
import { Formation } from './Formation.tsx';
import { effectOf, Key } from './Keypad.tsx';
import { totalAfter } from './words.ts';

interface PinPadProps {
  /** Changes with every entry, undo and redo, so that one player's pins never carry over to another. */
  position: string;
  inLine: boolean;
  consider: (points: number) => Move | null;
  onConfirm: (pins: number[]) => void;
}

export function PinPad({ position, inLine, consider, onConfirm }: PinPadProps): JSX.Element {
  const [picked, setPicked] = useState({ position, pins: [] as number[] });
  const fallen = picked.position === position ? picked.pins : [];
  const points = pointsFor(fallen);
  const move = consider(points);
  const label = move && points > 0 ? t.gain(points, totalAfter(move)) : t.miss;

  const toggle = (pin: number): void => {
    vibrate('tap');
    const pins = fallen.includes(pin) ? fallen.filter((other) => other !== pin) : [...fallen, pin];
    setPicked({ position, pins });
  };

  return (
    <fieldset aria-label={t.fallenPins} class="keypad">
      <div class="keypad-pins">
        <Formation
          inLine={inLine}
          pin={(pin) => (
            <button
              key={pin}
              type="button"
              data-once
              data-fallen={fallen.includes(pin) || undefined}
              aria-label={t.pin(pin)}
              aria-pressed={fallen.includes(pin)}
              disabled={!move}
              onClick={() => toggle(pin)}
              class="pin"
            >
              {pin}
            </button>
          )}
        />
      </div>
      <Key
        label={label}
        name={punctuation.labelled(t.confirm, label)}
        effect={effectOf(move)}
        disabled={!move}
        class={`key-middle ${points > 0 ? 'key-confirm' : 'key-miss'}`}
        onPress={() => onConfirm(fallen)}
      />
    </fieldset>
  );
}
