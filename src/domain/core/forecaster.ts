import type { Step } from './game.ts';
import type { Entry } from './match.ts';

/** Adds up to 1. A share is exactly 0 or 1 only where the rules leave no doubt. */
export interface Forecast {
  /** Each side's chance to take first place alone. */
  wins: number[];
  draw: number;
}

/** The earlier moves that a forecast rests on, each as the number that `observe` gave it. */
export interface Evidence {
  club: number[];
  /** By side and seat. */
  players: number[][][];
}

/** The optional part of a game that says who is likely to win. It is pure, as the rules are. */
export interface Forecaster<State = unknown, GameEntry extends Entry = Entry, Model = unknown> {
  /** What each of one player's moves says about how they play. */
  observe(steps: readonly Step<State, GameEntry>[], side: number, seat: number): number[];
  learn(evidence: Evidence): Model;
  /** The same arguments give the same answer. A rough one may be a few points out, and is quicker. */
  forecast(state: State, model: Model, isRough?: boolean): Forecast;
}

export function noEvidence(sides: readonly (readonly unknown[])[]): Evidence {
  return { club: [], players: sides.map((seats) => seats.map(() => [])) };
}

/** For a match that is decided. Without a winner it is a draw. */
export function certainty(sides: number, winner: number | null): Forecast {
  return {
    wins: Array.from({ length: sides }, (_, side) => Number(side === winner)),
    draw: Number(winner === null),
  };
}
