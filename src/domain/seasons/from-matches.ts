// A season's table from its matches, in tournaments or not.
import type { Club, Member } from '../club/club.ts';
import type { SeasonPoints } from '../club/season.ts';
import type { MatchSummary } from '../club/summary.ts';
import { soleWinner } from '../core/places.ts';
import { scorerOf } from './scorers.ts';
import { inRankOrder, type SeasonRow, type UnrankedRow } from './table.ts';

/** A shared first place is a draw. Ties go to more wins, then to fewer matches. */
export function rowsFromMatches(
  club: Club,
  matches: readonly MatchSummary[],
  { win, draw, loss }: SeasonPoints,
): SeasonRow[] {
  const rows = new Map<Member, UnrankedRow>();
  const rowOf = (member: Member): UnrankedRow => {
    const row = { member, points: 0, played: 0, won: 0, drawn: 0, results: [] };
    rows.set(member, row);
    return row;
  };
  for (const { sides, places, fixture } of matches) {
    const winner = soleWinner(places);
    sides.forEach((players, side) => {
      const won = side === winner;
      // Two sides that both forfeit share the first place, and have drawn nothing.
      const drawn = !won && places[side] === 1 && !fixture?.forfeiting.includes(side);
      for (const id of players) {
        const member = scorerOf(club, id);
        if (!member) continue;
        const row = rows.get(member) ?? rowOf(member);
        row.played += 1;
        row.won += Number(won);
        row.drawn += Number(drawn);
        row.points += won ? win : drawn ? draw : loss;
      }
    });
  }
  return inRankOrder([...rows.values()], (a, b) => b.won - a.won || a.played - b.played);
}
