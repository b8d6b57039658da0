import { compareText } from './content.ts';
import { nameKey } from './names.ts';
import { isDemo, type Player, playerName, playerStatus } from './player.ts';

/** Numbers those who share a name, from 1 in the order in which they joined. Others get none. */
export function numberNamesakes(people: Iterable<Player>): Map<string, number> {
  const byName = new Map<string, Player[]>();
  for (const person of people) {
    if (playerStatus(person) === 'deleted' || isDemo(person)) continue;
    const key = nameKey(playerName(person));
    byName.set(key, [...(byName.get(key) ?? []), person]);
  }
  const joined = ({ events }: Player): number => events[0]?.at ?? 0;
  return new Map(
    [...byName.values()]
      .filter((group) => group.length > 1)
      .flatMap((group) =>
        group
          .sort((a, b) => joined(a) - joined(b) || compareText(a.id, b.id))
          .map(({ id }, position) => [id, position + 1] as const),
      ),
  );
}
