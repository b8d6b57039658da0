import { ColourDealer } from '../../domain/core/colours.ts';
import { isInDoubt, newPlayer } from '../../domain/core/find-player.ts';
import type { Look } from '../../domain/core/look.ts';
import { nameKey } from '../../domain/core/names.ts';
import type { Player } from '../../domain/core/player.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { mergeAll, mergeRecord } from '../../domain/records/changes.ts';
import { lookOfSeat, type Reseating, type RosterSeat } from '../../storage/device/roster.ts';
import {
  followPlayers,
  identifyTyped,
  rosterCandidates,
  seatFinder,
} from '../../storage/device/seating.ts';
import { newId, now } from '../clock-and-ids.ts';
import { commit } from '../saving/commit.ts';
import { readAllPlayers } from '../saving/reading.ts';
import { whenSaved } from '../saving/saving.ts';
import { appStore } from '../state.ts';
import { addsOnlyGuests } from '../sync/role.ts';
import { reseatInDraft } from './reseating.ts';
import { commitRoster, currentRoster, newSeat } from './roster.ts';

type PlayerLookup = ReadonlyMap<string, Player>;

const TIMEOUT_MS = 1_000;

/** A read that is under way, or has timed out. Later ones share its answer. */
let hurried: Promise<boolean> | undefined;

/** Storage that is full can still be read, but one that hangs must not hold up Start. */
async function readPlayersIfPossible(): Promise<boolean> {
  const isSaving = (): boolean => appStore.getState().saving === 'ok';
  const read = (): Promise<boolean> =>
    readAllPlayers().then(
      () => true,
      () => false,
    );
  if (isSaving()) await whenSaved();
  if (isSaving()) return read();
  hurried ??= new Promise((resolve) => {
    setTimeout(resolve, TIMEOUT_MS, false);
    void read().then((complete) => {
      hurried = undefined;
      resolve(complete);
    });
  });
  return hurried;
}

/** Every player. Without the database, those who are in memory or played lately have to do. */
export async function everyPlayer(): Promise<{ known: PlayerLookup; complete: boolean }> {
  const complete = await readPlayersIfPossible();
  const { players, index } = appStore.getState();
  if (complete) return { known: players, complete };
  const recent = index.recentPlayers.map(
    ({ id, name, look }) => [id, newPlayer(id, name, 0, look)] as const,
  );
  return { known: new Map([...recent, ...players]), complete };
}

function reseat(type: 'seatsChanged' | 'playersChanged', seats: Reseating[]): void {
  if (seats.length === 0) return;
  reseatInDraft(seats);
  commitRoster({ type, seats });
}

/** A typed name got its colour before the players were read, and one of them may have it. */
function settleColours(known: PlayerLookup): void {
  const dealer = new ColourDealer(known);
  if (dealer.caughtUp.length > 0) void commit(mergeAll({ player: dealer.caughtUp }));
  const newcomers = currentRoster().filter(({ id }) => !known.has(id));
  const changes = newcomers.flatMap((seat): Reseating[] => {
    const look = dealer.confirm(lookOfSeat(seat));
    return look.hue === seat.look?.hue ? [] : [[seat.id, { ...seat, look }]];
  });
  reseat('seatsChanged', changes);
}

export interface ResolvedRoster {
  /** Typed names that turned out to be seated already, and were taken out. */
  doubles: string[];
  /** Typed names of which the user has to say whom they mean. */
  doubts: string[];
  /** Whether any typed name is in doubt, or was taken as another. */
  hasQuestions: boolean;
}

function resolveSeats(known: PlayerLookup, complete: boolean): ResolvedRoster {
  // A commit keeps the lobby up to date, but only with the players that its tab had read.
  const { roster: seated, recentPlayers } = appStore.getState().index;
  if (complete) reseat('playersChanged', followPlayers(known, [...seated, ...recentPlayers]));
  const before = currentRoster();
  const changes = identifyTyped(known, before, newId);
  reseat('seatsChanged', changes);
  if (complete) settleColours(known);
  const roster = currentRoster();
  const candidates = rosterCandidates(known, roster);
  return {
    doubles: before.flatMap(({ id, name }) => (new Map(changes).get(id) === null ? name : [])),
    doubts: roster.flatMap(({ name }, seat) => (isInDoubt(candidates[seat] ?? []) ? name : [])),
    hasQuestions: candidates.some(({ length }) => length > 0),
  };
}

let latest: Promise<unknown> = Promise.resolve();

/** Changes are queued, so that Start comes after every name that was typed before it. */
function withPlayers(change?: (known: PlayerLookup) => void): Promise<ResolvedRoster> {
  const resolved = latest.then(everyPlayer).then(({ known, complete }) => {
    change?.(known);
    return resolveSeats(complete ? appStore.getState().players : known, complete);
  });
  latest = resolved.catch(() => undefined);
  return resolved;
}

/** Finds out whom the typed names in the lobby mean. */
export function resolveRoster(): Promise<ResolvedRoster> {
  return withPlayers();
}

function othersThan(seat: RosterSeat): Look[] {
  return currentRoster().flatMap((other) => (other === seat ? [] : lookOfSeat(other)));
}

/** Another spelling of the name is the player's from now on. Any other name seats somebody else. */
export function renameSeat(edited: RosterSeat, name: string): Promise<ResolvedRoster> {
  const key = nameKey(edited.name);
  return withPlayers(() => {
    // A name that was typed a moment ago may have been given its player's id since.
    const seat =
      currentRoster().find(({ id }) => id === edited.id) ??
      currentRoster().find((other) => nameKey(other.name) === key);
    if (!seat) return;
    if (nameKey(name) !== key) {
      reseat('seatsChanged', [[seat.id, newSeat(name, othersThan(seat))]]);
      return;
    }
    const player = appStore.getState().players.get(seat.id);
    if (player && name !== seat.name)
      void commit([
        mergeRecord('player', appendEvents(player, [{ type: 'renamed', name }], now())),
      ]);
    const typed = seat.typed && !player ? name : undefined;
    const { typed: _, ...known } = seat;
    reseat('seatsChanged', [[seat.id, { ...known, name, ...(typed && { typed }) }]]);
  });
}

/** The answer to whom a typed name means. An id that no player has is somebody new. */
export function identifySeat(seatId: string, { id, name }: RosterSeat): Promise<ResolvedRoster> {
  return withPlayers((known) =>
    reseat('seatsChanged', [[seatId, seatFinder(known)(id) ?? { id, name }]]),
  );
}

/** Somebody new becomes a player with this, as they would when the game starts. */
export function restyleSeat({ id, name }: RosterSeat, look: Look): Promise<ResolvedRoster> {
  return withPlayers((known) => {
    const player = known.get(id) ?? newPlayer(id, name, now(), undefined, addsOnlyGuests());
    void commit([mergeRecord('player', appendEvents(player, [{ type: 'styled', look }], now()))]);
  });
}
