import type { JSX } from 'preact';
import type { Side } from '../game-ui.ts';

const DASHES = ['none', '7 5', '1 6'];

export function lineColour({ hue }: Side): string {
  return `oklch(var(--line-lightness) 0.14 ${hue})`;
}

interface RaceChartProps {
  label: string;
  /** The scores that get a rule across the chart. */
  levels: readonly number[];
  start: readonly number[];
  /** Whose each move was, and every side's score after it. */
  moves: readonly { side: number | null; scores: readonly number[] }[];
  /** Every line gets a point at every move, and not only at its own side's. */
  everyMove?: boolean;
  /** How many of the moves have been played. */
  position: number;
  /** A point on one side's line to draw attention to. Moves count from 1. */
  marked?: { move: number; side: number };
  sides: readonly Side[];
}

export function RaceChart({
  label,
  levels,
  start,
  moves,
  everyMove,
  position,
  marked,
  sides,
}: RaceChartProps): JSX.Element {
  const top = Math.max(...levels, ...(moves.at(-1)?.scores ?? []));
  const x = (played: number): number => (100 * played) / Math.max(1, moves.length);
  const y = (score = 0): number => 100 - (100 * score) / top;
  const pointsOf = (side: number, upTo: number): string =>
    [
      `0,${y(start[side])}`,
      ...moves
        .slice(0, upTo)
        .flatMap((move, index) =>
          everyMove || move.side === side ? `${x(index + 1)},${y(move.scores[side])}` : [],
        ),
    ].join(' ');
  const shown = moves[position - 1];
  const mover = sides[shown?.side ?? -1];

  return (
    <figure class="min-w-0 grow">
      <div role="img" aria-label={label} class="relative mt-2 mr-2 ml-7 h-28 lg:h-56">
        {[...new Set(levels)].map((score) => (
          <div
            key={score}
            style={{ top: `${y(score)}%` }}
            class="absolute inset-x-0 border-muted/40 border-t border-dashed"
          >
            <span class="absolute right-full -translate-y-1/2 whitespace-nowrap pr-2 text-muted text-xs">
              {score}
            </span>
          </div>
        ))}
        <div
          style={{ left: `${x(position)}%` }}
          class="absolute inset-y-0 border-accent border-l-2"
        />
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
          class="absolute size-full overflow-visible fill-none"
        >
          {sides.flatMap((side, number) =>
            [moves.length, position].map((upTo, layer) => (
              <polyline
                key={`${number} ${layer}`}
                points={pointsOf(number, upTo)}
                style={{ stroke: lineColour(side) }}
                opacity={layer === 0 ? 0.25 : 1}
                stroke-width={sides.length > 6 ? 2 : 3}
                stroke-dasharray={DASHES[number % DASHES.length]}
                stroke-linecap="round"
                stroke-linejoin="round"
                vector-effect="non-scaling-stroke"
              />
            )),
          )}
        </svg>
        {marked && (
          <div
            data-testid="marked-throw"
            style={{
              left: `${x(marked.move)}%`,
              top: `${y(moves[marked.move - 1]?.scores[marked.side])}%`,
            }}
            class="absolute size-3 -translate-1/2 rotate-45 bg-ink ring-2 ring-surface"
          />
        )}
        {shown && mover && (
          <div
            data-testid="shown-throw"
            style={{
              left: `${x(position)}%`,
              top: `${y(shown.scores[shown.side ?? 0])}%`,
              background: lineColour(mover),
            }}
            class="absolute size-3.5 -translate-1/2 rounded-full ring-2 ring-ink"
          />
        )}
      </div>
      <figcaption class="mt-2 flex flex-wrap gap-x-3 text-muted text-xs">
        {sides.map((side, number) => (
          <span key={number} class="flex max-w-32 items-center gap-1">
            <svg viewBox="0 0 22 4" aria-hidden="true" class="w-5 shrink-0">
              <path
                d="M2 2h18"
                style={{ stroke: lineColour(side) }}
                stroke-width="3"
                stroke-linecap="round"
                stroke-dasharray={DASHES[number % DASHES.length]}
              />
            </svg>
            <bdi class="truncate lg:wrap-anywhere lg:whitespace-normal">{side.name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
