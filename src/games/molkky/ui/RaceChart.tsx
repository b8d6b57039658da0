import type { JSX } from 'preact';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { Side } from '../../game-ui.ts';
import { sideOf } from '../rules/entries.ts';
import { inMolkkout, type MolkkyState, type MolkkyStep, sideAt } from '../rules/state.ts';

const DASHES = ['none', '7 5', '1 6'];

function lineColour({ hue }: Side): string {
  return `oklch(var(--line-lightness) 0.14 ${hue})`;
}

interface RaceChartProps {
  start: MolkkyState;
  steps: readonly MolkkyStep[];
  /** How many of the steps have been played. */
  position: number;
  sides: readonly Side[];
}

export function RaceChart({ start, steps, position, sides }: RaceChartProps): JSX.Element {
  const shootOut = inMolkkout(start);
  const scores = (steps.at(-1)?.after ?? start).sides.map(({ score }) => score);
  const target = shootOut ? Math.max(1, ...scores) : start.options.target;
  const levels = shootOut ? [target, 0] : [target, start.options.fallback, 0];
  const x = (played: number): number => (100 * played) / Math.max(1, steps.length);
  const y = (score: number): number => 100 - (100 * score) / target;
  const pointsOf = (side: number, upTo: number): string =>
    [
      `0,${y(sideAt(start, side).score)}`,
      ...steps
        .slice(0, upTo)
        .flatMap(({ entry, after }, index) =>
          sideOf(entry) === side ? `${x(index + 1)},${y(sideAt(after, side).score)}` : [],
        ),
    ].join(' ');
  const shown = steps[position - 1];
  const shownSide = shown && sideOf(shown.entry);
  const thrower = sides[shownSide ?? -1];

  return (
    <figure class="min-w-0 grow">
      <div
        role="img"
        aria-label={shootOut ? t.molkkoutRace : t.race(target)}
        class="relative mt-2 mr-2 ml-7 h-28 lg:h-56"
      >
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
            [steps.length, position].map((upTo, layer) => (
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
        {shown && thrower && (
          <div
            data-testid="shown-throw"
            style={{
              left: `${x(position)}%`,
              top: `${y(sideAt(shown.after, shownSide ?? 0).score)}%`,
              background: lineColour(thrower),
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
            <bdi class="truncate">{side.name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
