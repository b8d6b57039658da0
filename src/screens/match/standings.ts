import { type Person, withColours } from '../../components/Avatar.tsx';
import type { Player } from '../../domain/core/player.ts';
import { type TallyRow, tallyWins } from '../../domain/core/tally.ts';
import type { Shown } from './shown.ts';

export type Standing = TallyRow & Person;

export function standingsOf(
  games: readonly Shown[],
  players: ReadonlyMap<string, Player>,
): Standing[] {
  const names = new Map(
    games.flatMap(({ view, sides }) =>
      view.setup.sides.flatMap((ids, side) =>
        ids.map((id, seat) => [id, sides[side]?.players[seat]] as const),
      ),
    ),
  );
  const rows = tallyWins(
    games.flatMap(({ view, ruling }) => (ruling ? [] : view)),
    players,
  );
  const people = withColours(rows.map(({ player }) => names.get(player) ?? ''));
  return rows.map((row, index) => ({ ...row, name: '', hue: 0, ...people[index] }));
}
