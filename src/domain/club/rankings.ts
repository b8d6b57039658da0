import { compareText } from '../core/content.ts';
import type { Career, Totals } from './career.ts';
import type { Club, Member, Person } from './club.ts';
import { careerOf, type Ladder, totalUp, trendOf } from './ladder.ts';
import { ALL_TIME, isWithin, type Period } from './period.ts';

export interface RankingRow<Who extends Person = Member> extends Totals {
  member: Who;
  /** Null, in a table by rating, for somebody who has had no rated game yet. */
  rank: number | null;
  /** At the end of the period. The totals are those within it. */
  rating: number;
  trend: number;
}

export interface RankingOptions {
  period?: Period;
  minGames?: number;
  /** Higher is better. The rating as it is shown, unless a season is ranked on something else. */
  by?: (row: RankingRow) => number;
}

/** Sums made in another order can differ in their last bits, which must not split a tie. */
const TIE = 1e-9;

function figuresWithin(period: Period, career: Career): Omit<RankingRow, 'member' | 'rank'> {
  if (period === ALL_TIME) return { ...career.totals, rating: career.rating, trend: career.trend };
  const played = career.appearances.filter(({ match }) => isWithin(period, match.playedAt));
  return { ...totalUp(played), rating: played.at(-1)?.rating ?? 0, trend: trendOf(played) };
}

function wasRatedBy(period: Period, career: Career): boolean {
  if (period === ALL_TIME) return career.ratedGames > 0;
  return career.appearances.some(({ rated, match }) => rated && match.playedAt < period.to);
}

/**
 * The active members who played in the period, best first. Equal figures share a rank. A starting
 * rating has not been earned, so those who have no other come last, with no rank.
 */
export function rankings(club: Club, ladder: Ladder, options: RankingOptions = {}): RankingRow[] {
  const { period = ALL_TIME, minGames = 1, by = ({ rating }) => Math.round(rating) } = options;
  const ranked: RankingRow[] = [];
  const unranked: RankingRow[] = [];
  // Sorting is stable, so those who tie stay in this order. Ids are random.
  for (const member of club.members.toSorted((a, b) => compareText(a.name, b.name))) {
    if (member.status !== 'active' || member.isGuest) continue;
    const career = careerOf(ladder, member);
    const figures = figuresWithin(period, career);
    if (figures.games < Math.max(minGames, 1)) continue;
    const rows = options.by || wasRatedBy(period, career) ? ranked : unranked;
    rows.push({ ...figures, member, rank: null });
  }

  ranked.sort((a, b) => by(b) - by(a) || b.rating - a.rating || b.games - a.games);
  ranked.forEach((row, position) => {
    const above = ranked[position - 1];
    row.rank = above && by(above) - by(row) < TIE ? above.rank : position + 1;
  });
  return ranked.concat(unranked.sort((a, b) => b.wins - a.wins || b.games - a.games));
}

/** The ratings of the active members who have had a rated game. */
export function earnedRatings(club: Club, ladder: Ladder): number[] {
  return rankings(club, ladder).flatMap(({ rank, rating }) => (rank === null ? [] : rating));
}
