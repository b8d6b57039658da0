import type { JSX } from 'preact';
import { FORMATION } from '../rules/pins.ts';
import './formation.css';

/** The pins as the thrower sees them, with the nearest row at the bottom. */
export function Formation({ pin }: { pin: (number: number) => JSX.Element }): JSX.Element {
  return (
    <div class="formation">
      {FORMATION.toReversed().map((row) => (
        <div key={row[0]}>{row.map(pin)}</div>
      ))}
    </div>
  );
}

export function FormationPicture({
  label,
  fallen = [],
}: {
  label: string;
  fallen?: readonly number[];
}): JSX.Element {
  return (
    <div role="img" aria-label={label} class="size-full">
      <Formation
        pin={(pin) => (
          <span key={pin} class="pin" data-fallen={fallen.includes(pin) || undefined}>
            {pin}
          </span>
        )}
      />
    </div>
  );
}
