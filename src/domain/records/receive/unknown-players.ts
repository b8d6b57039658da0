import { sumBy } from 'es-toolkit';
import { searchKey } from '../../club/search.ts';
import { playedTogether } from '../../core/identity.ts';
import { hashId } from '../../core/ids.ts';
import type { Look } from '../../core/look.ts';
import { nameKey } from '../../core/names.ts';
import {
  isDemo,
  lookOf,
  type Player,
  personOf,
  playerName,
  playerStatus,
} from '../../core/player.ts';

type KnownIds = ReadonlyMap<string, Player>;

function hasIdFromName({ events: [created] }: Player): boolean {
  return created?.type === 'created' && created.idFromName === true;
}

/** The id under which a device keeps somebody whose format 1 id it has for another person. */
function secondId({ id, events }: Player): string {
  return hashId(`${id} ${events[0]?.at}`);
}

/**
 * Format 1 made ids from names, so two devices can have one id for two people. When each was
 * created tells them apart, unless both devices seat that id in one match, as after an export.
 * Gives the id that each incoming player has on this device.
 */
export function localIds(
  incoming: readonly Player[],
  own: KnownIds,
  seatedOnBoth: ReadonlySet<string>,
): Map<string, string> {
  const ownBySecondId = new Map([...own.values()].map((player) => [secondId(player), player.id]));
  const ids = new Map<string, string>();
  for (const player of incoming) {
    const holder = own.get(player.id);
    const isTaken =
      holder &&
      !seatedOnBoth.has(player.id) &&
      (hasIdFromName(holder) || hasIdFromName(player)) &&
      holder.events[0]?.at !== player.events[0]?.at;
    const renamed = isTaken || own.has(secondId(player)) ? secondId(player) : undefined;
    const id = renamed ?? (holder ? undefined : ownBySecondId.get(player.id));
    if (id) ids.set(player.id, id);
  }
  return ids;
}

/** An incoming person whom this device has not met, but who may be one of its own. */
export interface UnknownPlayer {
  id: string;
  name: string;
  look: Look;
  /** Likeliest first. */
  candidates: { id: string; name: string; look: Look; games: number }[];
  /** The one who has the same name, unless there are several. */
  preselected: string | null;
}

function groupByPerson(players: KnownIds): Map<Player, Player[]> {
  const groups = new Map<Player, Player[]>();
  for (const player of players.values()) {
    const person = personOf(players, player.id) ?? player;
    groups.set(person, [...(groups.get(person) ?? []), player]);
  }
  return groups;
}

function namesEver(records: readonly Player[]): string[] {
  return records
    .flatMap(({ events }) => events)
    .flatMap((event) => ('name' in event ? searchKey(event.name) : []));
}

export interface PlayerLists {
  /** Every player as they would be stored, before any answer. */
  all: KnownIds;
  own: KnownIds;
  /** The incoming players as their sender has them, under this device's ids. */
  theirs: KnownIds;
  /** For an incoming id, the own player who has the id that it came with. */
  sameId: ReadonlyMap<string, string>;
  ownLineups: readonly (readonly string[])[];
  theirLineups: readonly (readonly string[])[];
}

export function findUnknownPlayers(meeting: PlayerLists): UnknownPlayer[] {
  const { all, own, theirs, sameId, ownLineups, theirLineups } = meeting;
  const groups = groupByPerson(all);
  const isPresent = (person: Player): boolean =>
    playerStatus(person) !== 'deleted' && !isDemo(person);
  // Somebody who comes back from a deletion may have got a namesake here in the meantime.
  const isHere = ({ id }: Player): boolean => {
    const person = personOf(own, id);
    return person !== undefined && playerStatus(person) !== 'deleted';
  };
  const isOwn = (records: readonly Player[]): boolean => records.some(isHere);

  const ownByName = new Map<string, Player[]>();
  for (const [person, records] of groups) {
    if (!isOwn(records) || !isPresent(person)) continue;
    for (const key of new Set(namesEver(records))) {
      ownByName.set(key, [...(ownByName.get(key) ?? []), person]);
    }
  }

  const met = playedTogether([...ownLineups, ...theirLineups]);
  const played = new Map<string, number>();
  for (const id of ownLineups.flat()) played.set(id, (played.get(id) ?? 0) + 1);
  const idsOf = (person: Player): string[] => (groups.get(person) ?? []).map(({ id }) => id);
  const gamesOf = (person: Player): number => sumBy(idsOf(person), (id) => played.get(id) ?? 0);
  const theirPerson = (id: string): Player | undefined => personOf(theirs, id);
  const theirGroups = groupByPerson(theirs);
  const unknownPlayers: UnknownPlayer[] = [];
  for (const [person, records] of groups) {
    if (isOwn(records) || !isPresent(person)) continue;
    const sent = theirPerson(person.id);
    const byId = [
      ...records.map(({ id }) => sameId.get(id)),
      ...((sent && theirGroups.get(sent)) || []).map(({ id }) => id),
    ]
      .flatMap((id) => (id && own.has(id) && personOf(all, id)) || [])
      .filter((other) => other !== person && isPresent(other));
    const byName = namesEver(records).flatMap((key) => ownByName.get(key) ?? []);
    // The sender has both, and has already said that they are two.
    const isToldApart = (other: Player): boolean => {
      const people = idsOf(other)
        .flatMap((id) => theirPerson(id) ?? [])
        .filter(isPresent);
      return people.length > 0 && !people.some((one) => one === sent);
    };
    const name = playerName(person);
    const isNamesake = (other: Player): boolean => nameKey(playerName(other)) === nameKey(name);
    const candidates = [...new Set([...byId, ...byName])]
      .filter((other) => !isToldApart(other) && !met(idsOf(person), idsOf(other)))
      .sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)));
    if (candidates.length === 0) continue;
    const namesakes = candidates.filter(isNamesake);
    unknownPlayers.push({
      id: person.id,
      name,
      look: lookOf(person),
      candidates: candidates.map((other) => ({
        id: other.id,
        name: playerName(other),
        look: lookOf(other),
        games: gamesOf(other),
      })),
      preselected: namesakes.length === 1 ? (namesakes[0]?.id ?? null) : null,
    });
  }

  // Two whom the sender keeps apart cannot both be one person here, and nothing says which is.
  const claims = new Map<string | null, number>();
  for (const { preselected } of unknownPlayers)
    claims.set(preselected, (claims.get(preselected) ?? 0) + 1);
  return unknownPlayers.map((one) =>
    claims.get(one.preselected) === 1 ? one : { ...one, preselected: null },
  );
}
