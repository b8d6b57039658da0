import { sumBy } from 'es-toolkit';
import { pointsOf, takesTurn } from './entries.ts';
import { PIN_COUNT } from './pins.ts';
import { PRESETS } from './presets.ts';
import { inMolkkout, type MolkkyStep, pointsNeeded, sideAt, sidesPlaying } from './state.ts';
import { tags } from './tags.ts';

export interface Feat {
  side: number;
  size: number;
}

/** Mölkkout is left out: its throws are at five pins and towards no target. */
function turnsOf(steps: readonly MolkkyStep[], side: number): MolkkyStep[] {
  return steps.filter(
    ({ entry, struck, before }) =>
      !struck &&
      takesTurn(entry) &&
      entry.type !== 'skipped' &&
      entry.side === side &&
      !inMolkkout(before),
  );
}

/**
 * The most that a side trailed by after one of its own throws, and then made up. A rival that it
 * never passed does not count, and nor does one that was given a longer head start.
 */
export function comeback(steps: readonly MolkkyStep[], side: number): Feat {
  const end = steps.at(-1)?.after;
  if (!end) return { side, size: 0 };
  const startOf = (which: number): number => end.options.handicaps?.[which] ?? 0;
  const own = sideAt(end, side);
  const wasPassed = (other: number): boolean =>
    startOf(other) <= startOf(side) &&
    (own.finishOrder === 1 || own.score > sideAt(end, other).score);
  const deficits = turnsOf(steps, side).flatMap(({ after }) =>
    sidesPlaying(after)
      .filter(wasPassed)
      .map((other) => sideAt(after, other).score - sideAt(after, side).score),
  );
  return { side, size: deficits.reduce((most, deficit) => Math.max(most, deficit), 0) };
}

export function longestRun(steps: readonly MolkkyStep[], side: number): Feat {
  const turns = new Set(turnsOf(steps, side));
  let [run, size] = [0, 0];
  for (const step of steps) {
    if (turns.has(step)) run = pointsOf(step.entry) > 0 ? run + 1 : 0;
    size = Math.max(size, run);
    // A throw that is lost to a penalty counts as a miss (clause 4.10).
    if (!step.struck && step.after.lost.some((slot) => slot.side === side)) run = 0;
  }
  return { side, size };
}

export function throwsTaken(steps: readonly MolkkyStep[], side: number): Feat {
  return { side, size: turnsOf(steps, side).length };
}

export interface PlayerFigures {
  throws: number;
  points: number;
  misses: number;
  overshoots: number;
  /** Throws made with the target one throw away, and those that reached it. */
  chances: number;
  finishes: number;
  /** The side's throws in its quickest set from 0 to 50, if this player finished one. */
  fewestToWin: number | null;
}

export function startedOnZero(steps: readonly MolkkyStep[], side: number): boolean {
  const joinedAhead = ({ entry, struck }: MolkkyStep): boolean =>
    !struck && entry.type === 'joined' && entry.side === side && entry.score > 0;
  return !steps[0]?.before.options.handicaps?.[side] && !steps.some(joinedAhead);
}

function isFullWin(steps: readonly MolkkyStep[], { after }: MolkkyStep, side: number): boolean {
  const fromZero = after.options.target === PRESETS.casual.target && startedOnZero(steps, side);
  return fromZero && sideAt(after, side).finishOrder === 1;
}

/** One player's own throws in a match. A team-mate's throw in their turn is not theirs. */
export function playerFigures(
  steps: readonly MolkkyStep[],
  side: number,
  seat: number,
): PlayerFigures {
  const turns = turnsOf(steps, side);
  const own = turns.filter(
    ({ entry }) => takesTurn(entry) && entry.player === seat && entry.type !== 'wrongMateThrew',
  );
  const winningRuns = own
    .filter((step) => isFullWin(steps, step, side))
    .map((win) => turns.filter(({ entry }) => entry.set === win.entry.set).length);
  return {
    throws: own.length,
    points: sumBy(own, ({ entry }) => pointsOf(entry)),
    misses: own.filter(({ entry }) => pointsOf(entry) === 0).length,
    overshoots: own.filter((step) => tags(step).includes('over')).length,
    chances: own.filter(({ before }) => pointsNeeded(before, side) <= PIN_COUNT).length,
    finishes: own.filter(({ after }) => pointsNeeded(after, side) === 0).length,
    fewestToWin: winningRuns.length > 0 ? Math.min(...winningRuns) : null,
  };
}
