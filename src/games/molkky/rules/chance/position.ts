// What both ways of forecasting read from a position.
import { isNeverOut, type MolkkyState, sideAt, throwerOf } from '../state.ts';

/** A set that nobody can finish is cut off after this many more rounds, as by a limit. */
export const MOST_ROUNDS = 1_000;

/** The round after which the set in play ends, whatever the scores. Infinity without a limit. */
export function lastRoundOf({ timeCalled, round, ranOutIn, options }: MolkkyState): number {
  const limit = Math.min(ranOutIn ?? Infinity, options.roundLimit ?? Infinity);
  return timeCalled ? round : Math.max(round, limit);
}

export interface Rotation {
  /** The seats that still throw, in their order. */
  seats: number[];
  /** For each of those, whether its misses do not count. */
  spared: boolean[];
  /** Which of them throws next. */
  next: number;
}

export function rotationOf(state: MolkkyState, side: number): Rotation {
  const own = sideAt(state, side);
  const seats = own.lineup.filter((seat) => !own.retired.includes(seat));
  return {
    seats,
    spared: seats.map((seat) => isNeverOut(state, side, seat)),
    next: Math.max(0, seats.indexOf(throwerOf(own))),
  };
}
