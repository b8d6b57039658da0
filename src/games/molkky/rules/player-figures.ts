import { sumBy, uniqBy } from 'es-toolkit';
import { soleWinner } from '../../../domain/core/places.ts';
import { PIN_COUNT } from './pins.ts';
import { PRESETS } from './presets.ts';
import { type Situation, situationsOf } from './situations.ts';
import { type MolkkyStep, sideAt } from './state.ts';
import { startedOnZero, turnsOf } from './statistics.ts';

/** Some throws, and what they came to. */
export interface Throws {
  throws: number;
  points: number;
  misses: number;
}

/** One player's part in one match. */
export interface PlayerFigures extends Throws {
  /** Their first throw of each set. */
  first: Throws;
  /** The very first throw of a set, at the full formation, where it was theirs. */
  opening: Throws;
  afterTwoMisses: Throws;
  /** The throws made with the target one throw away. */
  finishing: { needed: number; points: number }[];
  /** Where going over the target lands in this match. */
  fallback: number;
  /** The side's throws in its quickest set from 0 to 50, if this player finished one. */
  fewestToWin: number | null;
  /** These two are a team's, and go to each member who threw in that set. */
  wonInFive: boolean;
  cameBack: boolean;
}

/** Four twelves fall short of 50, so no game is shorter. */
const FEWEST_POSSIBLE = 5;

function totalOf(throws: readonly Situation[]): Throws {
  return {
    throws: throws.length,
    points: sumBy(throws, ({ points }) => points),
    misses: throws.filter(({ points }) => points === 0).length,
  };
}

/** Null unless the side made every point from 0 to 50. A penalty below 25 is a gift of points. */
function throwsFromZero(steps: readonly MolkkyStep[], side: number, set: number): number | null {
  const isGift = ({ entry, before, after }: MolkkyStep): boolean =>
    entry.type === 'penalised' &&
    entry.side === side &&
    entry.set === set &&
    sideAt(after, side).score > sideAt(before, side).score;
  const isFull = steps[0]?.before.options.target === PRESETS.casual.target;
  if (!isFull || !startedOnZero(steps, side) || steps.some(isGift)) return null;
  return turnsOf(steps, side).filter(({ entry }) => entry.set === set).length;
}

/** A side that went out and was let back in did not save itself. */
function wasLetBackIn(steps: readonly MolkkyStep[], side: number, set: number): boolean {
  return steps.some(
    ({ entry, struck }) =>
      !struck && entry.type === 'reprieved' && entry.side === side && entry.set === set,
  );
}

/** One player's own throws in a match. A team-mate's throw in their turn is not theirs. */
export function playerFigures(
  steps: readonly MolkkyStep[],
  side: number,
  seat: number,
): PlayerFigures {
  const all = situationsOf(steps);
  const isOwn = (thrown: Situation): boolean => thrown.side === side && thrown.seat === seat;
  const own = all.filter(isOwn);
  const firsts = uniqBy(own, ({ set }) => set);
  // When the others play on, only the first to reach the target has won.
  const wins = firsts
    .flatMap(({ set }) => all.find((one) => one.set === set && one.points === one.needed) ?? [])
    .filter((win) => win.side === side);
  const lengths = (some: readonly Situation[]): number[] =>
    some.flatMap(({ set }) => throwsFromZero(steps, side, set) ?? []);
  const finished = lengths(wins.filter(isOwn));
  const wasNearlyOut = (set: number): boolean =>
    all.some((one) => one.set === set && one.side === side && one.lastChance && one.misses >= 2);
  // A set is also won by being the last side in, or by leading at its limit.
  const hasWon = (set: number): boolean => {
    const result = steps.at(-1)?.after.results[set];
    const isTaken = result && !result.unfinished && soleWinner(result.places) === side;
    return isTaken || wins.some((win) => win.set === set);
  };
  return {
    ...totalOf(own),
    first: totalOf(firsts),
    opening: totalOf(uniqBy(all, ({ set }) => set).filter(isOwn)),
    afterTwoMisses: totalOf(own.filter(({ misses }) => misses === 2)),
    finishing: own.flatMap(({ needed, points }) => (needed <= PIN_COUNT ? { needed, points } : [])),
    fallback: (steps[0]?.before.options ?? PRESETS.casual).fallback,
    fewestToWin: finished.length > 0 ? Math.min(...finished) : null,
    wonInFive: lengths(wins).includes(FEWEST_POSSIBLE),
    cameBack: firsts.some(
      ({ set }) => hasWon(set) && wasNearlyOut(set) && !wasLetBackIn(steps, side, set),
    ),
  };
}
