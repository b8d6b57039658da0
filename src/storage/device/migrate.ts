import { compareText } from '../../domain/core/content.ts';
import { currentMatchId } from '../../domain/core/ids.ts';
import { nameKey } from '../../domain/core/names.ts';
import { type Player, personOf, playerName } from '../../domain/core/player.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import type { Records } from '../../domain/records/kinds.ts';
import { byId } from '../../domain/records/kinds.ts';
import type { DeviceIndex } from './index-state.ts';
import type { RosterSeat, RosterState } from './roster.ts';
import { seatFinder } from './seating.ts';

/**
 * Whom format 1 would have seated for each name: its bearer with the lowest id, or else the person
 * into whom it was merged, and nobody twice. Undefined where it would have made a new player.
 */
function seatedByFormat1(
  players: readonly Player[],
  names: readonly RosterSeat[],
): (RosterSeat | undefined)[] {
  const known = byId(players);
  const seatOf = seatFinder(known);
  const bearers = players
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((player) => ({ key: nameKey(playerName(player)), player }));
  const seated = new Set<string>();
  const seat = ({ name }: RosterSeat, followMerges: boolean): RosterSeat | undefined => {
    const wanted = nameKey(name);
    for (const { key, player } of bearers) {
      if (key !== wanted || (!followMerges && personOf(known, player.id) !== player)) continue;
      const person = seatOf(player.id);
      if (!person || seated.has(person.id)) continue;
      seated.add(person.id);
      return person;
    }
    return undefined;
  };
  const underOwnName = names.map((name) => seat(name, false));
  return names.map((name, position) => underOwnName[position] ?? seat(name, true));
}

/** Gives the names of format 1's lobby to their players. A newcomer stays a typed name. */
export function migrateLobby(lobby: RosterState, players: readonly Player[]): RosterState {
  const found = seatedByFormat1(players, lobby.roster);
  const idFor = new Map(lobby.roster.map(({ id }, position) => [id, found[position]?.id]));
  return {
    roster: lobby.roster.map((seat, position) => {
      const person = found[position] ?? seat;
      // A name that was merged away is still what the seat's team and handicap are stored under.
      return nameKey(person.name) === nameKey(seat.name) ? person : { ...person, typed: seat.name };
    }),
    recentPlayers: seatedByFormat1(players, lobby.recentPlayers).flatMap((seat) => seat ?? []),
    lastScores: lobby.lastScores.map(([ids, score]) => [
      ids.map((id) => idFor.get(id) ?? id),
      score,
    ]),
  };
}

function currentIds(ids: readonly string[], matches: ReadonlySet<string>): string[] {
  return [...new Set(ids.map((id) => currentMatchId(id, (known) => matches.has(known))))];
}

/** `matches` has the id of every match after the migration. */
export function migrateSession(session: PlaySession, matches: ReadonlySet<string>): PlaySession {
  return { ...session, matches: currentIds(session.matches, matches) };
}

export function migrateIndex(
  index: DeviceIndex,
  records: Records,
  matches: ReadonlySet<string>,
): DeviceIndex {
  return {
    ...index,
    ...migrateLobby(index, records.player),
    unfinished: currentIds(index.unfinished, matches),
    recent: currentIds(index.recent, matches),
    contested: [],
    session: index.session && migrateSession(index.session, matches),
    replays: index.replays.filter(([id]) => matches.has(id)),
  };
}
