import { dequal } from 'dequal';
import {
  candidatesFor,
  certainCandidate,
  type PlayerCandidate,
} from '../../domain/core/find-player.ts';
import { lookToCopy } from '../../domain/core/look.ts';
import { nameKey } from '../../domain/core/names.ts';
import { numberNamesakes } from '../../domain/core/namesakes.ts';
import {
  lookOf,
  type Player,
  personOf,
  playerName,
  playerStatus,
} from '../../domain/core/player.ts';
import { isPlaceholderId } from './placeholder-id.ts';
import type { Reseating, RosterSeat } from './roster.ts';

type SeatablePlayers = ReadonlyMap<string, Player>;

/** Gives the seat of the person behind an id: null if they are deleted, undefined if unknown. */
export function seatFinder(known: SeatablePlayers): (id: string) => RosterSeat | null | undefined {
  const numbers = numberNamesakes(
    [...known.values()].filter((player) => personOf(known, player.id) === player),
  );
  return (id) => {
    const person = personOf(known, id);
    if (!person) return undefined;
    if (playerStatus(person) === 'deleted') return null;
    const namesake = numbers.get(person.id);
    const name = playerName(person);
    return {
      id: person.id,
      name,
      ...(namesake && { namesake }),
      ...lookToCopy(lookOf(person), name),
    };
  };
}

/** What renames, merges and deletions have changed for these seats. `known` is every player. */
export function followPlayers(known: SeatablePlayers, seats: readonly RosterSeat[]): Reseating[] {
  const seatOf = seatFinder(known);
  return seats.flatMap(({ typed: _, ...seat }): Reseating[] => {
    const now = seatOf(seat.id);
    return now === undefined || dequal(now, seat) ? [] : [[seat.id, now]];
  });
}

/** For each seat, whom its typed name may mean. */
export function rosterCandidates(
  known: SeatablePlayers,
  roster: readonly RosterSeat[],
): PlayerCandidate[][] {
  return candidatesFor(
    known,
    roster.map(({ id, name, typed }) => (typed ? { name: typed } : { id, name })),
  );
}

/**
 * Gives each typed name to the player whom it certainly means. One that is in doubt or new keeps
 * an id of its own, and one that only doubles another seat is taken out.
 */
export function identifyTyped(
  known: SeatablePlayers,
  roster: readonly RosterSeat[],
  newId: () => string,
): Reseating[] {
  const seatOf = seatFinder(known);
  const candidates = rosterCandidates(known, roster);
  const identify = (
    seat: RosterSeat,
    typed: string,
    found: readonly PlayerCandidate[],
  ): RosterSeat | null => {
    const person = seatOf(certainCandidate(found)?.id ?? '');
    if (person) return found[0]?.by === 'name' ? person : { ...person, typed };
    const isDouble = roster.some((other) => !other.typed && nameKey(other.name) === nameKey(typed));
    if (isDouble && found.length === 0) return null;
    const id = known.has(seat.id) || isPlaceholderId(seat.id) ? newId() : seat.id;
    return { id, name: typed, typed, ...(seat.look && { look: seat.look }) };
  };
  return roster.flatMap((seat, position): Reseating[] => {
    const next = seat.typed ? identify(seat, seat.typed, candidates[position] ?? []) : seat;
    return dequal(next, seat) ? [] : [[seat.id, next]];
  });
}
