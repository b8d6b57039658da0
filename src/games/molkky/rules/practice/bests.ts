// Personal bests and trends. Every list of runs here is one person's, oldest first.
import { maxBy, meanBy, minBy } from 'es-toolkit';
import { type Drill, seriesOf, TARGET } from './drills.ts';
import type { Run } from './run.ts';

/** The trend compares the latest attempts with as many before them. */
export const TREND_ATTEMPTS = 5;

export interface Best<One extends Run = Run> {
  /** Throws; for one pin, hits; for finishing, the finishes in a row that took one throw. */
  value: number;
  /** The first attempt that reached it. */
  run: One;
}

export function inSeries<One extends Run>(runs: readonly One[], drill: Drill): One[] {
  return runs.filter((run) => seriesOf(run.drill) === seriesOf(drill));
}

/** A first throw that fails ends a streak, whether or not the attempt was thrown to its end. */
function streaksOf<One extends Run>(runs: readonly One[]): Best<One>[] {
  let value = 0;
  return runs.flatMap((run) => {
    const [first] = run.throws;
    if (!first) return [];
    value = first.to === TARGET ? value + 1 : 0;
    return { value, run };
  });
}

/** The finishes in a row that took one throw, up to the last of these runs. */
export function streakOf(runs: readonly Run[], drill: Drill): number {
  return streaksOf(inSeries(runs, drill)).at(-1)?.value ?? 0;
}

/** A game against the ghost that reaches 50 is a run to 50 like any other, so the two share a best. */
export function bestOf<One extends Run>(runs: readonly One[], drill: Drill): Best<One> | undefined {
  const highest = (all: Best<One>[]): Best<One> | undefined =>
    maxBy(
      all.filter(({ value }) => value > 0),
      ({ value }) => value,
    );
  if (drill.type === 'finishing') return highest(streaksOf(inSeries(runs, drill)));
  const ended = runs.filter(({ ending }) => ending && ending !== 'lost');
  if (drill.type === 'pin')
    return highest(inSeries(ended, drill).map((run) => ({ value: run.score, run })));
  const types = drill.type === 'order' ? ['order'] : ['fifty', 'ghost'];
  const all = ended.flatMap((run) =>
    types.includes(run.drill.type) ? { value: run.throws.length, run } : [],
  );
  return minBy(all, ({ value }) => value);
}

/** `first`: there was no best to beat. */
export type Standing = 'first' | 'new' | null;

/** How one of these runs stands to the best of the others. */
export function standingOf(runs: readonly Run[], run: Run): Standing {
  const best = bestOf(runs, run.drill);
  const others = runs.filter((other) => other !== run);
  const before = bestOf(others, run.drill);
  if (best?.run !== run || best.value === before?.value) return null;
  return before ? 'new' : 'first';
}

/** The game against somebody's best run to 50, once they have one. */
export function ghostOf(runs: readonly Run[]): Drill | undefined {
  const best = bestOf(runs, { type: 'fifty' });
  return best && { type: 'ghost', throws: best.run.throws.map(({ points }) => points) };
}

/** Whether a higher `resultOf` is better. */
export function countsUp({ type }: Drill): boolean {
  return type === 'pin' || type === 'ghost';
}

/** The hits at one pin, the score against the ghost, and otherwise the throws taken. */
export function resultOf({ drill, score, throws }: Run): number {
  return countsUp(drill) ? score : throws.length;
}

export interface Trend {
  /** The mean results of the latest attempts, and of as many before them. */
  latest: number;
  before: number;
  direction: 'better' | 'worse' | 'same';
}

/** Null while there are too few attempts to compare. */
export function trendOf(runs: readonly Run[], drill: Drill): Trend | null {
  const ended = inSeries(runs, drill).filter(({ ending }) => ending);
  if (ended.length < 2 * TREND_ATTEMPTS) return null;
  const latest = meanBy(ended.slice(-TREND_ATTEMPTS), resultOf);
  const before = meanBy(ended.slice(-2 * TREND_ATTEMPTS, -TREND_ATTEMPTS), resultOf);
  const isBetter = latest > before === countsUp(drill);
  return { latest, before, direction: latest === before ? 'same' : isBetter ? 'better' : 'worse' };
}
