import type { JSX } from 'preact';
import { colourOf } from '../../components/Avatar.tsx';
import type { TournamentFormat } from '../../domain/club/tournament-defaults.ts';
import { HUES } from '../../domain/core/look.ts';

interface Diagram {
  /** Who meets whom. */
  lines: string;
  entrants: readonly (readonly [x: number, y: number])[];
}

const DIAGRAMS: Record<TournamentFormat, Diagram> = {
  roundRobin: {
    lines: 'M40 8 66 25 56 52H24L14 25zL56 52 14 25h52L24 52z',
    entrants: [
      [40, 8],
      [66, 25],
      [56, 52],
      [24, 52],
      [14, 25],
    ],
  },
  singleElimination: {
    lines: 'M10 8h20v14H10m0 16h20v14H10m20-37h20v30H30m20-15h20',
    entrants: [
      [10, 8],
      [10, 22],
      [10, 38],
      [10, 52],
      [70, 30],
    ],
  },
  doubleElimination: {
    lines: 'M10 8h18v14H10m18-7h26v30H42m12-15h16M10 45h32M28 22v23',
    entrants: [
      [10, 8],
      [10, 22],
      [10, 45],
      [36, 45],
      [70, 30],
    ],
  },
  swiss: {
    lines: 'M12 10h56M20 30h40M28 50h24',
    entrants: [
      [12, 10],
      [68, 10],
      [20, 30],
      [60, 30],
      [28, 50],
      [52, 50],
    ],
  },
  rotating: {
    lines: 'M22 18q18-16 36-2m-7 1 7-1-1-7M58 42q-18 16-36 2m7-1-7 1 1 7',
    entrants: [
      [10, 24],
      [10, 37],
      [70, 23],
      [70, 36],
    ],
  },
  heats: {
    lines: 'M8 12h32l30 18-30 18H8',
    entrants: [
      [8, 12],
      [24, 12],
      [40, 12],
      [8, 48],
      [24, 48],
      [40, 48],
      [70, 30],
    ],
  },
  clubNight: {
    lines: 'M4 4h34v34H4zm17 0v34M42 4h34v34H42zm17 0v34M26 59h28',
    entrants: [
      [12, 13],
      [12, 29],
      [30, 13],
      [30, 29],
      [50, 21],
      [68, 21],
      [40, 50],
    ],
  },
  groups: {
    lines: 'M8 7v16l22-8zm0 30v16l22-8zm22-22h20v30H30m20-15h20',
    entrants: [
      [8, 7],
      [8, 23],
      [30, 15],
      [8, 37],
      [8, 53],
      [30, 45],
      [70, 30],
    ],
  },
};

export function FormatPicture({ format }: { format: TournamentFormat }): JSX.Element {
  const { lines, entrants } = DIAGRAMS[format];
  return (
    <svg viewBox="0 0 80 60" aria-hidden="true" class="format-picture">
      <path d={lines} />
      {entrants.map(([x, y], seat) => (
        <circle key={seat} cx={x} cy={y} r="6" fill={colourOf({ hue: HUES[seat] ?? 0 })} />
      ))}
    </svg>
  );
}
