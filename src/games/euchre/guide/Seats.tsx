import type { JSX } from 'preact';
import { colourOf } from '../../../components/Avatar.tsx';
import { HUES } from '../../../domain/core/look.ts';
import { euchreText as t } from '../../../i18n/other-games.ts';
import { pairAt, SEATS } from '../rules/seats.ts';

/** Clockwise from the reader's side of the table. */
const PLACES = [
  [150, 178],
  [52, 110],
  [150, 42],
  [248, 110],
] as const;

/** The four seats round a table, partners opposite. The text beside it says the same. */
export function Seats(): JSX.Element {
  return (
    <svg
      viewBox="0 0 300 220"
      aria-hidden="true"
      class="h-56 w-full font-bold md:h-80"
      text-anchor="middle"
    >
      <ellipse cx="150" cy="110" rx="96" ry="66" fill="#075c3d" stroke="#dcb676" stroke-width="8" />
      <path
        d="M150 66v88M78 110h144"
        stroke="#fff"
        stroke-width="2"
        stroke-linecap="round"
        stroke-dasharray="0 7"
      />
      {SEATS.map((seat) => {
        const [x, y] = PLACES[seat] ?? [0, 0];
        return (
          <g key={seat} transform={`translate(${x} ${y})`}>
            <circle r="20" fill={colourOf({ hue: HUES[pairAt(seat)] ?? 0 })} />
            <text dy=".35em" font-size="20">
              {seat + 1}
            </text>
            <text x={(x - 150) / 5} y={y < 110 ? -27 : 36} font-size="13" fill="currentColor">
              {t.pairs[pairAt(seat)]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
