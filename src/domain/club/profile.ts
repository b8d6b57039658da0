import type { Seconds } from '../core/record.ts';
import { type Club, type Member, sideOf } from './club.ts';
import { careerOf, type Ladder } from './ladder.ts';
import type { Headline } from './public.ts';
import { rankings } from './rankings.ts';
import { hasEnded } from './summary.ts';

export function headlineOf(club: Club, ladder: Ladder, member: Member): Headline {
  const { rating, totals, trend, ratedGames } = careerOf(ladder, member);
  const table = rankings(club, ladder).filter(({ rank }) => rank !== null);
  const rank = table.find((row) => row.member === member)?.rank ?? null;
  return { ...totals, rating, trend, ratedGames, rank, ranked: table.length };
}

/** A result can be dated before the day on which its player was typed in. */
export function memberSince({ matches }: Club, member: Member): Seconds {
  const first = matches.find((match) => hasEnded(match) && sideOf(match, member) >= 0);
  return Math.min(member.createdAt, first?.playedAt ?? Infinity);
}

/** The game that a member, or else anybody, played last. */
export function latestGame({ matches }: Club, member?: Member): string | undefined {
  return matches.findLast((match) => hasEnded(match) && (!member || sideOf(match, member) >= 0))
    ?.game;
}
