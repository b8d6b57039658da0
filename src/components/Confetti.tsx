import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { HUES } from '../domain/core/look.ts';
import { colourOf } from './Avatar.tsx';

/** Scattered by steps that share no factor with the area, so it is the same picture every time. */
export const CONFETTI = range(30).map((piece) => ({
  x: (8 + piece * 131) % 360,
  y: (6 + piece * piece * 17) % 112,
  turn: piece * 47,
  colour: colourOf({ hue: HUES[piece % 6] ?? 0 }),
}));

export function Confetti({ class: place }: { class: string }): JSX.Element {
  return (
    <svg
      viewBox="0 0 368 120"
      aria-hidden="true"
      class={`pointer-events-none animate-fall ${place}`}
    >
      {CONFETTI.map(({ x, y, turn, colour }) => (
        <rect
          key={x}
          width="10"
          height="5"
          rx="1.5"
          fill={colour}
          transform={`translate(${x} ${y}) rotate(${turn})`}
        />
      ))}
    </svg>
  );
}
