import type { TurnEntry, TurnFault } from './entries.ts';

/** The same player's turn with another result. Pins that were recorded no longer apply. */
export function asThrow({ side, player, set }: TurnEntry, points: number): TurnEntry {
  return { type: 'thrown', side, player, set, points };
}

export function asFault({ side, player, set }: TurnEntry, type: TurnFault): TurnEntry {
  return { type, side, player, set };
}
