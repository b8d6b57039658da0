import { uniqBy } from 'es-toolkit';
import { type Look, lookFromName } from '../../domain/core/look.ts';
import { nameKey } from '../../domain/core/names.ts';

/** Somebody in the lobby. The name is a copy, so that start-up need not read the players. */
export interface RosterSeat {
  /** A player's id, or the one that a newcomer will have once a game starts. */
  id: string;
  name: string;
  /** Their number among those of the same name, if there are several. */
  namesake?: number;
  /** A copy too, without the photo. Absent where the name gives it. */
  look?: Look;
  /** What was typed, for as long as it could turn out to mean somebody else. */
  typed?: string;
}

/** The lobby's part of the device's index. */
export interface RosterState {
  roster: RosterSeat[];
  /** Most recently played first. */
  recentPlayers: RosterSeat[];
  /** Each side of the game just finished, for "lowest score first". */
  lastScores: [players: string[], score: number][];
  /** The roster when a game last began or ended. Anybody else in it has been added since. */
  lastSeated?: string[];
}

/** Who takes the place of an id. Null when nobody does. */
export type Reseating = [id: string, seat: RosterSeat | null];

export type RosterChange =
  /** At the end, unless a position is given. */
  | { type: 'playerSeated'; seat: RosterSeat; position?: number }
  | { type: 'playerUnseated'; id: string }
  | { type: 'rosterOrdered'; ids: string[] }
  /** Somebody else sits there, or under another name. Recent players stay as they are. */
  | { type: 'seatsChanged'; seats: Reseating[] }
  /** Players were renamed, merged or deleted. */
  | { type: 'playersChanged'; seats: Reseating[] }
  /** A club's other players, offered after those who have played here. */
  | { type: 'playersOffered'; seats: RosterSeat[] }
  | { type: 'gameStarted'; seats: RosterSeat[] }
  | { type: 'nextGameSeated'; roster: RosterSeat[]; lastScores: RosterState['lastScores'] };

const RECENT_PLAYERS = 40;

function distinct(seats: readonly RosterSeat[]): RosterSeat[] {
  return uniqBy(seats, ({ id }) => id);
}

function replaced(seats: readonly RosterSeat[], changes: readonly Reseating[]): RosterSeat[] {
  const next = new Map(changes);
  const stays = (id: string): boolean =>
    seats.some((seat) => seat.id === id) && (next.has(id) ? next.get(id)?.id : id) === id;
  return distinct(
    seats.flatMap((seat) => {
      const taker = next.has(seat.id) ? next.get(seat.id) : seat;
      // Somebody who has a seat already keeps that one.
      return taker && (taker.id === seat.id || !stays(taker.id)) ? { ...taker } : [];
    }),
  );
}

/** The seat that a typed name would double. One of several namesakes leaves room for another. */
export function seatNamed(roster: readonly RosterSeat[], name: string): RosterSeat | undefined {
  return roster.find((seat) => !seat.namesake && nameKey(seat.name) === nameKey(name));
}

function addedSince({ roster, lastSeated }: RosterState): RosterSeat[] {
  return lastSeated ? roster.filter(({ id }) => !lastSeated.includes(id)) : [];
}

export function lookOfSeat({ name, look }: RosterSeat): Look {
  return look ?? lookFromName(name);
}

export function changeRoster<State extends RosterState>(state: State, change: RosterChange): State {
  const { roster, recentPlayers } = state;
  switch (change.type) {
    case 'playerSeated': {
      const { seat, position = roster.length } = change;
      // A name can be typed before the stored roster has been read, or in two tabs.
      const isThere =
        roster.some(({ id }) => id === seat.id) || (seat.typed && seatNamed(roster, seat.name));
      return isThere ? state : { ...state, roster: roster.toSpliced(position, 0, seat) };
    }
    case 'playerUnseated':
      return { ...state, roster: roster.filter(({ id }) => id !== change.id) };
    case 'rosterOrdered': {
      const rank = ({ id }: RosterSeat): number => [...change.ids, id].indexOf(id);
      return { ...state, roster: roster.toSorted((a, b) => rank(a) - rank(b)) };
    }
    case 'seatsChanged':
    case 'playersChanged': {
      const next = new Map(change.seats);
      return {
        ...state,
        roster: replaced(roster, change.seats),
        recentPlayers:
          change.type === 'playersChanged' ? replaced(recentPlayers, change.seats) : recentPlayers,
        ...(state.lastSeated && {
          lastSeated: state.lastSeated.map((id) =>
            change.type === 'playersChanged' ? (next.get(id)?.id ?? id) : id,
          ),
        }),
        lastScores: state.lastScores.map(([ids, score]) => [
          ids.map((id) => next.get(id)?.id ?? id),
          score,
        ]),
      };
    }
    case 'playersOffered':
      return {
        ...state,
        recentPlayers: distinct([...recentPlayers, ...change.seats]).slice(0, RECENT_PLAYERS),
      };
    case 'gameStarted':
      return {
        ...state,
        roster: roster.map((seat) => change.seats.find(({ id }) => id === seat.id) ?? seat),
        recentPlayers: distinct([...change.seats, ...recentPlayers]).slice(0, RECENT_PLAYERS),
        lastScores: [],
        lastSeated: roster.map(({ id }) => id),
      };
    case 'nextGameSeated':
      return {
        ...state,
        roster: distinct([...change.roster, ...addedSince(state)]),
        recentPlayers: distinct([...recentPlayers, ...change.roster]).slice(0, RECENT_PLAYERS),
        lastScores: change.lastScores,
        lastSeated: change.roster.map(({ id }) => id),
      };
  }
}

/** As they take their turns: each side's first player, then each side's second. */
export function inTurnOrder<Item>(sides: readonly (readonly Item[])[]): Item[] {
  const turns = Math.max(0, ...sides.map(({ length }) => length));
  return Array.from({ length: turns }, (_, turn) =>
    sides.flatMap((side) => side.slice(turn, turn + 1)),
  ).flat();
}

/** Sides still alternate, so partners stay partners. Whoever did not play has no points, and starts. */
export function lowestScoreFirst({ roster, lastScores }: RosterState): string[] {
  const ids = roster.map(({ id }) => id);
  const sides = lastScores
    .toSorted((a, b) => a[1] - b[1])
    .map(([side]) => ids.filter((id) => side.includes(id)));
  const played = inTurnOrder(sides);
  return [...ids.filter((id) => !played.includes(id)), ...played];
}
