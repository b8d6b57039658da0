import type { TurnEntry } from './entries.ts';

/** The same player's turn with another result. Pins that were recorded no longer apply. */
export function asThrow({ side, player, set }: TurnEntry, points: number): TurnEntry {
  return { type: 'thrown', side, player, set, points };
}

export function asFootFault({ side, player, set }: TurnEntry): TurnEntry {
  return { type: 'footFaulted', side, player, set };
}
