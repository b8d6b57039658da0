import { compareText } from './content.ts';
import type { Look } from './look.ts';
import { nameKey } from './names.ts';
import { isDemo, type Player, personOf, playerName, playerStatus } from './player.ts';
import { newRecord, type Seconds } from './record.ts';
import { ok, type Result, refuse } from './result.ts';

type KnownPlayers = ReadonlyMap<string, Player>;

/** Somebody whom a typed name may mean. `player` is the record that stands for them. */
export interface PlayerCandidate {
  player: Player;
  /** They have the name now; a record with it was merged into them; or they had it once. */
  by: 'name' | 'merge' | 'rename';
}

export type FindPlayer = (typed: string) => PlayerCandidate[];

const STRENGTH = ['name', 'merge', 'rename'];

function namesEver({ events }: Player): string[] {
  return events.flatMap((event) => ('name' in event ? event.name : []));
}

function likeliestFirst(a: PlayerCandidate, b: PlayerCandidate): number {
  const isArchived = ({ player }: PlayerCandidate): number =>
    Number(playerStatus(player) !== 'active');
  return (
    STRENGTH.indexOf(a.by) - STRENGTH.indexOf(b.by) ||
    isArchived(a) - isArchived(b) ||
    compareText(a.player.id, b.player.id)
  );
}

/**
 * Looks names up among these players: those who have the name or, failing that, those who had it.
 * Nobody who is deleted is found, and a demo person only where no real one is.
 */
export function playerFinder(known: KnownPlayers): FindPlayer {
  const byKey = new Map<string, PlayerCandidate[]>();
  for (const record of known.values()) {
    const player = personOf(known, record.id) ?? record;
    if (playerStatus(player) === 'deleted') continue;
    const latest = nameKey(playerName(record));
    for (const key of new Set(namesEver(record).map(nameKey))) {
      const by = key !== latest ? 'rename' : player === record ? 'name' : 'merge';
      byKey.set(key, [...(byKey.get(key) ?? []), { player, by }]);
    }
  }
  const preferring = (
    all: PlayerCandidate[],
    test: (one: PlayerCandidate) => boolean,
  ): PlayerCandidate[] => (all.some(test) ? all.filter(test) : all);

  return (typed) => {
    const all = (byKey.get(nameKey(typed)) ?? []).toSorted(likeliestFirst);
    const once = all.filter((one) => one === all.find(({ player }) => player === one.player));
    const named = preferring(once, ({ by }) => by === 'name');
    return preferring(named, ({ player }) => !isDemo(player));
  };
}

/**
 * Whom a name means without asking: its only bearer, or the one person into whom it was merged.
 * A name that was given up in a rename may have been freed for somebody else, so it is only offered.
 */
export function certainCandidate(candidates: readonly PlayerCandidate[]): Player | undefined {
  const [only, ...others] = candidates.filter(({ by }) => by !== 'rename');
  return others.length === 0 ? only?.player : undefined;
}

/** Whether the user has to say who is meant. */
export function isInDoubt(candidates: readonly PlayerCandidate[]): boolean {
  return candidates.length > 0 && !certainCandidate(candidates);
}

/** The other names that a person's records have had, the current name aside. */
export function formerNames(records: readonly Player[], name: string): string[] {
  const names = new Map(records.flatMap(namesEver).map((former) => [nameKey(former), former]));
  names.delete(nameKey(name));
  return [...names.values()];
}

/** A name as it was typed into a seat. */
export interface TypedSeat {
  name: string;
  /** Who it is, once that has been said. An id that no player has is somebody new. */
  id?: string;
  /** If it is somebody new, they are a guest. */
  guest?: boolean;
}

/** For each seat, those whom its name may mean and who have no other seat. None if it has an id. */
export function candidatesFor(
  known: KnownPlayers,
  seats: readonly TypedSeat[],
): PlayerCandidate[][] {
  const find = playerFinder(known);
  const found = seats.map(({ id, name }) => (id === undefined ? find(name) : []));
  const seatOf = new Map<Player | undefined, number>();
  for (const [seat, { id }] of seats.entries()) {
    if (id !== undefined) seatOf.set(personOf(known, id), seat);
  }
  // Somebody's own name has the first claim on them, before a name that was merged into theirs.
  for (const by of ['name', 'merge']) {
    for (const [seat, candidates] of found.entries()) {
      const free = candidates.filter(({ player }) => !seatOf.has(player));
      const player = candidates[0]?.by === by ? certainCandidate(free) : undefined;
      if (player) seatOf.set(player, seat);
    }
  }
  return found.map((candidates, seat) =>
    candidates.filter(({ player }) => (seatOf.get(player) ?? seat) === seat),
  );
}

export function newPlayer(
  id: string,
  name: string,
  at: Seconds,
  look?: Look,
  guest = false,
): Player {
  return newRecord(
    id,
    { type: 'created', name, ...(look && { look }), ...(guest && { guest }) },
    at,
  );
}

export interface Seating {
  /** A player for each seat. No typed name is given somebody who has another seat. */
  ids: string[];
  /** The new players, to be saved with whatever seats them. */
  created: Player[];
}

/** Refuses to guess between several people. A name that is only offered makes a new player. */
export function seatPlayers(
  known: KnownPlayers,
  seats: readonly TypedSeat[],
  newId: () => string,
  at: Seconds,
): Result<Seating, 'namesakes'> {
  const candidates = candidatesFor(known, seats);
  const ids: string[] = [];
  const created: Player[] = [];
  for (const [position, seat] of seats.entries()) {
    const possible = candidates[position] ?? [];
    const certain = certainCandidate(possible);
    if (!certain && possible.some(({ by }) => by !== 'rename')) return refuse('namesakes');
    const id = seat.id ?? certain?.id ?? newId();
    if (!known.has(id)) created.push(newPlayer(id, seat.name, at, undefined, seat.guest));
    ids.push(id);
  }
  return ok({ ids, created });
}
