import type { DeviceIndex } from '../core/device-index.ts';
import { LIMITS } from '../core/limits.ts';
import { checkName, type NameProblem, nameKey } from '../core/names.ts';
import { moved, shuffled } from '../core/order.ts';
import { type Result, refuse } from '../core/result.ts';
import { changeDevice } from './saving.ts';
import { appStore } from './state.ts';

export type RosterProblem = NameProblem | 'full';

const RECENT_NAMES = 40;

let seatsASide = 1;

/** With teams, a match has room for more names. */
export function allowTeams(allowed: boolean): void {
  seatsASide = allowed ? LIMITS.playersPerSide : 1;
}

export function rosterLimit(): number {
  return LIMITS.maxSides * seatsASide;
}

function roster(): string[] {
  return appStore.getState().index.roster;
}

function change(fields: Partial<DeviceIndex>): void {
  void changeDevice({ type: 'set', fields });
}

function setRoster(names: string[]): void {
  change({ roster: names });
}

function withRecent(index: DeviceIndex, names: readonly string[]): string[] {
  const keys = new Set(names.map(nameKey));
  const others = index.recentNames.filter((name) => !keys.has(nameKey(name)));
  return [...names, ...others].slice(0, RECENT_NAMES);
}

function checkAddition(names: readonly string[], typed: string): Result<string, RosterProblem> {
  const checked = checkName(typed, names);
  return checked.ok && names.length >= rosterLimit() ? refuse('full') : checked;
}

export function addToRoster(typed: string): Result<string, RosterProblem> {
  const checked = checkAddition(roster(), typed);
  if (checked.ok) setRoster([...roster(), checked.value]);
  return checked;
}

export function renameInRoster(name: string, typed: string): Result<string, NameProblem> {
  const checked = checkName(
    typed,
    roster().filter((other) => other !== name),
  );
  if (checked.ok) setRoster(roster().map((other) => (other === name ? checked.value : other)));
  return checked;
}

export function removeFromRoster(name: string): void {
  change({
    roster: roster().filter((other) => other !== name),
  });
}

export function moveInRoster(from: number, to: number): void {
  setRoster(moved(roster(), from, to));
}

export function shuffleRoster(): void {
  setRoster(shuffled(roster(), Math.random));
}

/** Lowest score of the last game first. Whoever did not play in it has no points, and starts. */
export function orderByLastScores(): void {
  const scores = new Map(appStore.getState().index.lastScores);
  const scoreOf = (name: string): number => scores.get(nameKey(name)) ?? -1;
  setRoster(roster().toSorted((a, b) => scoreOf(a) - scoreOf(b)));
}

export function rememberRoster(names: string[]): void {
  change({
    roster: names,
    recentNames: withRecent(appStore.getState().index, names),
    lastScores: [],
  });
}

/** Seats the players of a finished game for the next one. */
export function prepareNextGame(results: readonly [name: string, score: number][]): void {
  const distinct = [...new Map(results.map(([name]) => [nameKey(name), name])).values()];
  change({
    roster: distinct,
    lastScores: results.map(([name, score]) => [nameKey(name), score]),
  });
}
