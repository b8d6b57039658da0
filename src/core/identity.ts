import { compareText } from './content.ts';
import { nameKey } from './names.ts';
import { type Player, playerName } from './player.ts';

/**
 * Maps each player id to the id that stands for that person: equal names are one person, unless
 * they share a match. It is derived rather than logged, so the order of merges cannot matter.
 */
export function resolveIdentities(
  players: Iterable<Player>,
  lineups: readonly (readonly string[])[],
): Map<string, string> {
  const peopleByName = new Map<string, string[][]>();
  const identities = new Map<string, string>();
  const met = (a: string, b: string): boolean =>
    lineups.some((lineup) => lineup.includes(a) && lineup.includes(b));

  for (const player of [...players].sort((a, b) => compareText(a.id, b.id))) {
    const key = nameKey(playerName(player));
    const namesakes = peopleByName.get(key) ?? [];
    const person = namesakes.find((ids) => !ids.some((id) => met(id, player.id)));
    if (person) person.push(player.id);
    else peopleByName.set(key, [...namesakes, [player.id]]);
    identities.set(player.id, person?.[0] ?? player.id);
  }
  return identities;
}
