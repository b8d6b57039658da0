import { type Match, mapMatchPlayers, playersNamedIn } from '../../core/match.ts';
import { type Player, personOf } from '../../core/player.ts';

/** Names each person in an incoming match as this device's copy does, so that the logs compare. */
export function alignPlayers(
  incoming: Match,
  known: Match,
  players: ReadonlyMap<string, Player>,
): Match {
  const [own, theirs] = [new Set(playersNamedIn(known)), new Set(playersNamedIn(incoming))];
  const free = new Map(
    [...own].filter((id) => !theirs.has(id)).map((id) => [personOf(players, id), id]),
  );
  const ids = new Map<string, string>();
  for (const id of theirs) {
    const person = personOf(players, id);
    const ownId = person && !own.has(id) ? free.get(person) : undefined;
    if (ownId && free.delete(person)) ids.set(id, ownId);
  }
  return ids.size === 0 ? incoming : mapMatchPlayers(incoming, (id) => ids.get(id) ?? id);
}
