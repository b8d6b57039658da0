import { type MolkkyEntry, type TurnEntry, type TurnFault, takesTurn } from './entries.ts';
import { type MolkkyState, sideAt, throwerOf } from './state.ts';

/** The same player's turn with another result. Pins that were recorded no longer apply. */
export function asThrow({ side, player, set }: TurnEntry, points: number): TurnEntry {
  return { type: 'thrown', side, player, set, points };
}

export function asFault({ side, player, set }: TurnEntry, type: TurnFault): TurnEntry {
  return { type, side, player, set };
}

export function byWhoIsDue(state: MolkkyState, entry: MolkkyEntry): MolkkyEntry {
  const { turn } = state;
  if (turn === null || !takesTurn(entry) || entry.set !== state.set) return entry;
  return { ...entry, side: turn, player: throwerOf(sideAt(state, turn)) };
}
