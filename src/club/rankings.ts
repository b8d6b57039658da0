import type { Seconds } from '../core/record.ts';
import type { Club, Member } from './club.ts';
import { type Appearance, careerOf, type Ladder, type Totals, totalUp, trendOf } from './ladder.ts';

/** From its first second up to, but not including, `to`. */
export interface Period {
  from: Seconds;
  to: Seconds;
}

export const ALL_TIME: Period = { from: 0, to: Infinity };

export interface RankingRow extends Totals {
  member: Member;
  rank: number;
  /** At the end of the period. The totals are those within it. */
  rating: number;
  trend: number;
}

export interface RankingOptions {
  period?: Period;
  minGames?: number;
  /** Higher is better. The rating, unless a season is ranked on something else. */
  by?: (row: RankingRow) => number;
}

/** Sums made in another order can differ in their last bits, which must not split a tie. */
const TIE = 1e-9;

function within(period: Period, all: readonly Appearance[]): readonly Appearance[] {
  if (period === ALL_TIME) return all;
  return all.filter(({ match }) => match.playedAt >= period.from && match.playedAt < period.to);
}

/** The active members who played in the period, best first. Equal figures share a rank. */
export function rankings(club: Club, ladder: Ladder, options: RankingOptions = {}): RankingRow[] {
  const { period = ALL_TIME, minGames = 1, by = ({ rating }) => rating } = options;
  const rows: RankingRow[] = [];
  for (const member of club.members) {
    if (member.status !== 'active') continue;
    const played = within(period, careerOf(ladder, member).appearances);
    const last = played.at(-1);
    if (!last || played.length < minGames) continue;
    rows.push({ member, rank: 0, rating: last.rating, trend: trendOf(played), ...totalUp(played) });
  }

  rows.sort((a, b) => by(b) - by(a) || b.rating - a.rating || b.games - a.games);
  rows.forEach((row, position) => {
    const above = rows[position - 1];
    row.rank = above && by(above) - by(row) < TIE ? above.rank : position + 1;
  });
  return rows;
}
