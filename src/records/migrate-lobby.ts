import { compareText } from '../core/content.ts';
import { nameKey } from '../core/names.ts';
import { type Player, personOf, playerName } from '../core/player.ts';
import type { RosterState, Seat } from '../core/roster.ts';
import { seatFinder } from '../core/seating.ts';
import { byId } from './kinds.ts';

/**
 * Whom format 1 would have seated for each name: its bearer with the lowest id, or else the person
 * into whom it was merged, and nobody twice. Undefined where it would have made a new player.
 */
function seatedByFormat1(players: readonly Player[], names: readonly Seat[]): (Seat | undefined)[] {
  const known = byId(players);
  const seatOf = seatFinder(known);
  const bearers = players
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((player) => ({ key: nameKey(playerName(player)), player }));
  const seated = new Set<string>();
  const seat = ({ name }: Seat, followMerges: boolean): Seat | undefined => {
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
