import { type Appearance, Career } from '../club/career.ts';
import type { Ladder } from '../club/ladder.ts';
import { isWithin, type Period } from '../club/period.ts';

/** It starts at the rating that the matches before the period left. */
function careerWithin({ start, appearances }: Career, period: Period): Career {
  const isInside = ({ match }: Appearance): boolean => isWithin(period, match.playedAt);
  const before = appearances.findLast(({ match }) => match.playedAt < period.from);
  const inside = appearances.filter(isInside);
  const career = new Career(before?.rating ?? start, () => inside);
  for (const { match, side, won, rated, change } of inside) {
    if (rated) career.rate(change);
    career.count(won, match.scores[side] ?? 0);
  }
  return career;
}

/** The part of a ladder that falls in a season. Ratings run on from before it. */
export function ladderWithin(ladder: Ladder, period: Period): Ladder {
  // A merged player's ids share one career.
  const made = new Map<Career, Career>();
  const careers = new Map<string, Career>();
  for (const [id, whole] of ladder.careers) {
    const career = made.get(whole) ?? careerWithin(whole, period);
    made.set(whole, career);
    careers.set(id, career);
  }
  const matches = ladder.matches.filter(({ playedAt }) => isWithin(period, playedAt));
  return { ...ladder, careers, matches };
}
