import { type AvatarPerson, withColours } from '../../components/Avatar.tsx';
import type { Player } from '../../domain/core/player.ts';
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
  const people = withColours(rows.map(({ player }) => names.get(player) ?? ''));
  return rows.map((row, index) => ({ ...row, name: '', hue: 0, ...people[index] }));
}
