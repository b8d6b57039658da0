import type { JSX } from 'preact';
import { FORMATION, MOLKKOUT_LINE } from '../rules/pins.ts';
import './formation.css';

interface FormationProps {
  /** Mölkkout's five pins, the nearest on the left. */
  inLine?: boolean;
  pin: (number: number) => JSX.Element;
}

/** The pins as the thrower sees them, with the nearest row at the bottom. */
export function Formation({ inLine, pin }: FormationProps): JSX.Element {
  return (
    <div class="formation" data-line={inLine || undefined}>
      {(inLine ? [MOLKKOUT_LINE] : FORMATION.toReversed()).map((row) => (
        <div key={row[0]}>{row.map(pin)}</div>
      ))}
    </div>
  );
}

export function FormationPicture({
  label,
  fallen = [],
  inLine,
}: {
  label: string;
  fallen?: readonly number[];
  inLine?: boolean;
}): JSX.Element {
  return (
    <div role="img" aria-label={label} class="size-full">
      <Formation
        inLine={inLine}
        pin={(pin) => (
          <span key={pin} class="pin" data-fallen={fallen.includes(pin) || undefined}>
            {pin}
          </span>
        )}
      />
    </div>
  );
}
