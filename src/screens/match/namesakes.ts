import type { Setup } from '../../domain/core/match.ts';
import { labelOf, nameKey } from '../../domain/core/names.ts';
import { numberNamesakes } from '../../domain/core/namesakes.ts';
import { type Player, personOf, playerName, playerStatus } from '../../domain/core/player.ts';
import { matchText as t } from '../../i18n/play.ts';

type Players = ReadonlyMap<string, Player>;

/** The people in these matches who have the name of somebody else in them. */
export function namesakesIn(setups: readonly Pick<Setup, 'sides'>[], players: Players): Player[] {
  const ids = new Set(setups.flatMap(({ sides }) => sides.flat()));
  const byName = new Map<string, Player[]>();
  for (const person of new Set([...ids].flatMap((id) => personOf(players, id) ?? []))) {
    const key = nameKey(playerName(person));
    byName.set(key, [...(byName.get(key) ?? []), person]);
  }
  return [...byName.values()].filter((group) => group.length > 1).flat();
}

/** By person, what tells them apart: the club's number for each, as in "Anna (2)". */
export function namesakeLabels(
  setups: readonly Pick<Setup, 'sides'>[],
  players: Players,
): Map<string, string> {
  const namesakes = namesakesIn(setups, players);
  if (namesakes.length === 0) return new Map();
  const numbers = numberNamesakes(
    [...players.values()].filter((player) => personOf(players, player.id) === player),
  );
  return new Map(
    namesakes.map((person) => {
      const name = playerName(person);
      const hasLeft = playerStatus(person) === 'deleted';
      return [
        person.id,
        hasLeft ? t.formerMember(name) : labelOf({ name, namesake: numbers.get(person.id) }),
      ];
    }),
  );
}
