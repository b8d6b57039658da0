import type { JSX } from 'preact';
import { PinRows, PinWood } from '../../components/Pin.tsx';
import { DEFAULT_GAME, GAMES } from '../../games/registry.ts';

/** The formation, farthest row first. */
const ROWS = [
  [7, 9, 8],
  [5, 11, 12, 6],
  [3, 10, 4],
  [1, 2],
];

const PINS = (
  <>
    <PinWood />
    <ellipse cx="82" cy="140" rx="66" ry="17" fill="#0003" />
    <PinRows rows={ROWS} x={75} y={18} height={54} />
  </>
);

export function LawnPicture({ game, isLow }: { game: string; isLow: boolean }): JSX.Element {
  return (
    <>
      <svg
        viewBox="0 0 360 200"
        preserveAspectRatio="none"
        aria-hidden="true"
        class="absolute inset-0 -z-1 size-full"
      >
        <path fill="#116b46" d="M0 122Q150 84 360 74v126H0z" />
        <path fill="#2f9e5f" d="M0 170q150-30 360-34v64H0z" />
      </svg>
      <svg
        viewBox="0 0 200 60"
        aria-hidden="true"
        class={`absolute bottom-[3%] left-[4%] -z-1 h-[27%] max-w-[52%] ${isLow ? 'max-lg:hidden' : ''}`}
      >
        <path
          d="M4 56Q50 -6 122 20"
          fill="none"
          stroke="#fff"
          stroke-width="3"
          stroke-linecap="round"
          stroke-dasharray="0 9"
        />
        <rect
          x="130"
          y="12"
          width="62"
          height="21"
          rx="5"
          fill="#e9cd94"
          transform="rotate(20 130 12)"
        />
      </svg>
      <svg
        viewBox="0 0 150 160"
        aria-hidden="true"
        class="absolute top-[8%] right-[3%] aspect-15/16 h-[84%] max-w-[42%]"
      >
        {game === DEFAULT_GAME ? (
          PINS
        ) : (
          <path d={GAMES[game]?.emblem} fill="#fcf1d8" transform="translate(15 20) scale(5)" />
        )}
      </svg>
    </>
  );
}
