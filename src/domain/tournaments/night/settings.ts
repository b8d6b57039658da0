import type { Bounds } from '../../club/limits.ts';

export interface NightSettings {
  /** Players on a side. Absent for two. */
  sideSize?: number;
  /** Whether the sides of a game are to be close in rating. */
  balanced?: boolean;
}

const DOUBLES = 2;

/** `allowed` is what the game takes, for where it is known. */
export function sideSizeOf({ sideSize = DOUBLES }: NightSettings, allowed?: Bounds): number {
  return allowed ? Math.min(Math.max(sideSize, allowed.min), allowed.max) : sideSize;
}

/** Doubles, where there are enough for it. */
export function usualSideSize(players: number): number {
  return players > 1 && players < 2 * DOUBLES ? 1 : DOUBLES;
}

/** `courts` is null for as many as there are players for. */
export function gameCount(players: number, size: number, courts: number | null): number {
  return Math.min(Math.floor(players / (2 * size)), courts ?? Infinity);
}
