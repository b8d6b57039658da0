import { type AvatarPerson, avatarFor } from '../../components/Avatar.tsx';
import { type Player, personOf } from '../../domain/core/player.ts';
import { tallyWins, type WinsRow } from '../../domain/core/tally.ts';
import type { MatchDisplay } from './match-display.ts';

export type SideStanding = WinsRow & AvatarPerson;

export function standingsOf(
  games: readonly MatchDisplay[],
  players: ReadonlyMap<string, Player>,
): SideStanding[] {
  const names = new Map(
    games.flatMap(({ view, sides }) =>
      view.setup.sides.flatMap((ids, side) =>
        ids.map((id, seat) => [id, sides[side]?.players[seat]] as const),
      ),
    ),
  );
  const rows = tallyWins(
    games.flatMap(({ view, exclusion }) => (exclusion ? [] : view)),
    players,
  );
  return rows.map((row) => ({
    ...row,
    ...avatarFor(names.get(row.player) ?? '', personOf(players, row.player)),
  }));
}
