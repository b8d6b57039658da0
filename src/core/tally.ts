import type { MatchView } from './fold.ts';
import { resolveIdentities } from './identity.ts';
import { placesBy, soleWinner } from './places.ts';
import type { Player } from './player.ts';

export interface TallyRow {
  player: string;
  place: number;
  wins: number;
  games: number;
}

export function counts(view: MatchView): boolean {
  return view.status === 'finished' && !view.deleted && !view.contested;
}

/** Wins for each person over some matches, most wins first. */
export function tallyWins(
  views: readonly MatchView[],
  players: ReadonlyMap<string, Player>,
): TallyRow[] {
  const counted = views.filter(counts);
  const lineups = counted.map((view) => view.setup.sides.flat());
  const present = [...new Set(lineups.flat())].flatMap((id) => players.get(id) ?? []);
  const identities = resolveIdentities(present, lineups);

  const rows = new Map<string, Omit<TallyRow, 'place'>>();
  for (const { setup, outcome } of counted) {
    const winner = soleWinner(outcome.places);
    setup.sides.forEach((ids, side) => {
      for (const id of ids) {
        const player = identities.get(id) ?? id;
        const { wins, games } = rows.get(player) ?? { wins: 0, games: 0 };
        rows.set(player, { player, wins: wins + Number(side === winner), games: games + 1 });
      }
    });
  }
  const sorted = [...rows.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
  const places = placesBy(sorted, (a, b) => b.wins - a.wins);
  return sorted.map((row, index) => ({ ...row, place: places[index] ?? 0 }));
}
