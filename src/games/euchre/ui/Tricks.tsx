import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import type { HandResult } from '../rules/entries.ts';

/** How many of the five the makers took, for the picture's sake. */
const TAKEN: Record<HandResult, number> = { made: 3, march: 5, alone: 5, euchred: 2 };

const SPADE =
  'M0-5C-2-2-4-1-4 1.2a2 2 0 0 0 3.5 1.1L-1.4 5h2.8L.5 2.3A2 2 0 0 0 4 1.2C4-1 2-2 0-5z';
const STAR = 'm0-5.5 1.5 3.6 3.8.3-2.9 2.5.9 3.8L0 2.7l-3.3 2 .9-3.8-2.9-2.5 3.8-.3z';

/** A hand's five tricks as a fan of cards. Those that were lost lie face down. */
export function Tricks({ result }: { result: HandResult }): JSX.Element {
  return (
    <svg viewBox="-42 -13 84 31" aria-hidden="true" class="tricks">
      {range(5).map((trick) => {
        const isTaken = trick < TAKEN[result];
        return (
          <g key={trick} transform={`rotate(${(trick - 2) * 8} 0 105)`}>
            <rect
              x="-8"
              y="-11"
              width="16"
              height="22"
              rx="2.5"
              fill={isTaken ? '#fff' : '#941a12'}
            />
            {isTaken && <path d={result === 'alone' ? STAR : SPADE} />}
          </g>
        );
      })}
    </svg>
  );
}
