import { LIMITS } from '../../domain/core/limits.ts';
import { freeHue } from '../../domain/core/look.ts';
import { checkName, type NameProblem, nameKey } from '../../domain/core/names.ts';
import { moved, shuffled } from '../../domain/core/order.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import {
  lookOfSeat,
  lowestScoreFirst,
  type RosterChange,
  type RosterSeat,
  seatNamed,
} from '../../storage/device/roster.ts';
import { newId } from '../clock-and-ids.ts';
import { changeDevice } from '../saving/saving.ts';
import { appStore } from '../state.ts';

export type RosterProblem = NameProblem | 'full';

export function commitRoster(change: RosterChange): void {
  void changeDevice(change);
}

let seatsASide = 1;

/** With teams, a match has room for more players. */
export function allowTeams(allowed: boolean): void {
  seatsASide = allowed ? LIMITS.playersPerSide : 1;
}

export function rosterLimit(): number {
  return LIMITS.maxSides * seatsASide;
}

export function currentRoster(): RosterSeat[] {
  return appStore.getState().index.roster;
}

/** The name as it would be shown, unless another seat has it. */
export function checkSeatName(typed: string, renamed?: RosterSeat): Result<string, NameProblem> {
  const name = checkName(typed, []);
  const isOwn = renamed && nameKey(renamed.name) === nameKey(typed);
  return name.ok && !isOwn && seatNamed(currentRoster(), typed) ? refuse('duplicate') : name;
}

export function seatPlayer(seat: RosterSeat, position?: number): Result<string, RosterProblem> {
  if (currentRoster().length >= rosterLimit()) return refuse('full');
  commitRoster({ type: 'playerSeated', seat, ...(position !== undefined && { position }) });
  return ok(seat.name);
}

/** For a typed name. If it is somebody new, they keep this colour. */
export function newSeat(name: string, beside = currentRoster().map(lookOfSeat)): RosterSeat {
  const hue = freeHue(beside, appStore.getState().index.recentPlayers.map(lookOfSeat));
  return { id: newId(), name, typed: name, look: { hue } };
}

/** Seats a name at once. `resolveRoster` then finds out who it is. */
export function addToRoster(typed: string): Result<string, RosterProblem> {
  const name = checkSeatName(typed);
  return name.ok ? seatPlayer(newSeat(name.value)) : name;
}

export function removeFromRoster(id: string): void {
  commitRoster({ type: 'playerUnseated', id });
}

/** Gives a function that seats them again. */
export function clearRoster(): () => void {
  const seats = currentRoster();
  void changeDevice(...seats.map(({ id }) => ({ type: 'playerUnseated', id }) as const));
  return () => {
    const room = rosterLimit() - currentRoster().length;
    const seated = seats.slice(0, room).map((seat, position) => ({ seat, position }));
    void changeDevice(...seated.map((one) => ({ type: 'playerSeated', ...one }) as const));
  };
}

function order(seats: readonly RosterSeat[]): void {
  commitRoster({ type: 'rosterOrdered', ids: seats.map(({ id }) => id) });
}

export function moveInRoster(from: number, to: number): void {
  order(moved(currentRoster(), from, to));
}

export function shuffleRoster(): void {
  order(shuffled(currentRoster(), Math.random));
}

export function orderByLastScores(): void {
  commitRoster({ type: 'rosterOrdered', ids: lowestScoreFirst(appStore.getState().index) });
}
