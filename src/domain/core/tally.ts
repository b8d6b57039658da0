import type { MatchView } from './fold.ts';
import { resolveIdentities } from './identity.ts';
import { placesBy, soleWinner } from './places.ts';
import { type Player, withMergeTargets } from './player.ts';

export interface WinsRow {
  /** An id under which the person played in these matches. */
  player: string;
  place: number;
  wins: number;
  games: number;
}

export function isCounted(view: MatchView): boolean {
  return view.status === 'finished' && !view.deleted && !view.isVoid;
}

/** Wins for each person over some matches, most wins first. */
export function tallyWins(
  views: readonly MatchView[],
  players: ReadonlyMap<string, Player>,
): WinsRow[] {
  const counted = views.filter(isCounted);
  const lineups = counted.map((view) => view.setup.sides.flat());
  const identities = resolveIdentities(withMergeTargets(players, lineups.flat()), lineups);

  const rows = new Map<string, Omit<WinsRow, 'place'>>();
  for (const { setup, outcome } of counted) {
    const winner = soleWinner(outcome.places);
    setup.sides.forEach((ids, side) => {
      for (const id of ids) {
        const person = identities.get(id) ?? id;
        const { player, wins, games } = rows.get(person) ?? { player: id, wins: 0, games: 0 };
        rows.set(person, { player, wins: wins + Number(side === winner), games: games + 1 });
      }
    });
  }
  const sorted = [...rows.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
  const places = placesBy(sorted, (a, b) => b.wins - a.wins);
  return sorted.map((row, index) => ({ ...row, place: places[index] ?? 0 }));
}
