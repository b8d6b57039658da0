import { pointsOf, takesTurn } from './entries.ts';
import { inMolkkout, type MolkkyStep, sideAt, sidesPlaying } from './state.ts';

export interface Feat {
  side: number;
  size: number;
}

/** Mölkkout is left out: its throws are at five pins and towards no target. */
export function turnsOf(steps: readonly MolkkyStep[], side: number): MolkkyStep[] {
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

export function startedOnZero(steps: readonly MolkkyStep[], side: number): boolean {
  const joinedAhead = ({ entry, struck }: MolkkyStep): boolean =>
    !struck && entry.type === 'joined' && entry.side === side && entry.score > 0;
  return !steps[0]?.before.options.handicaps?.[side] && !steps.some(joinedAhead);
}
