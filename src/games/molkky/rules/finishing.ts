import { minBy, range, sumBy } from 'es-toolkit';
import { PIN_COUNT } from './pins.ts';
import type { PlayerFigures } from './player-figures.ts';

/** A rate or a mean of fewer throws than this is mostly luck, and is not shown. */
export const ENOUGH_THROWS = 10;

/** The throws made when one number was needed. */
export interface Finish {
  needed: number;
  throws: number;
  made: number;
  /** Those that went over the target. */
  over: number;
}

/** For each number from 1 to 12. */
export function finishesOf(matches: readonly PlayerFigures[]): Finish[] {
  const finishes = range(1, PIN_COUNT + 1).map((needed) => ({
    needed,
    throws: 0,
    made: 0,
    over: 0,
  }));
  for (const { needed, points } of matches.flatMap(({ finishing }) => finishing)) {
    const finish = finishes[needed - 1];
    if (!finish) continue;
    finish.throws += 1;
    finish.made += Number(points === needed);
    finish.over += Number(points > needed);
  }
  return finishes;
}

/** In standard errors. Luck alone puts a number this far below the others 1 time in 100. */
const CLEAR_GAP = 2.33;

/** The number that a player makes clearly less often than their others, if there is one. */
export function weakestFinish(finishes: readonly Finish[]): Finish | undefined {
  const throws = sumBy(finishes, (finish) => finish.throws);
  const made = sumBy(finishes, (finish) => finish.made);
  const usual = made / throws;
  const isClearlyWeak = (one: Finish): boolean => {
    const others = throws - one.throws;
    if (Math.min(one.throws, others) < ENOUGH_THROWS) return false;
    const gap = (made - one.made) / others - one.made / one.throws;
    return gap > CLEAR_GAP * Math.sqrt(usual * (1 - usual) * (1 / one.throws + 1 / others));
  };
  // Drawn toward the player's usual rate, so that a few bad throws do not outweigh many.
  return minBy(
    finishes.filter(isClearlyWeak),
    (one) => (one.made + ENOUGH_THROWS * usual) / (one.throws + ENOUGH_THROWS),
  );
}
