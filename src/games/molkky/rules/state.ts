import type { Step } from '../../../core/game.ts';
import type { Setup } from '../../../core/match.ts';
import type { MolkkyEntry } from './entries.ts';
import type { MolkkyOptions } from './options.ts';

export interface SideState {
  score: number;
  /** Misses in a row. */
  misses: number;
  /** 1 for the first side to go out, 2 for the second; null while still in. */
  outOrder: number | null;
}

export interface MolkkyState {
  options: MolkkyOptions;
  sides: SideState[];
  /** The side due to throw; null once the game is over. */
  turn: number | null;
  /** From 1: the round of the side that is due. */
  round: number;
  winner: number | null;
}

export type MolkkyStep = Step<MolkkyState, MolkkyEntry>;

export function start({ options, sides }: Setup<MolkkyOptions>): MolkkyState {
  return {
    options,
    sides: sides.map(() => ({ score: 0, misses: 0, outOrder: null })),
    turn: 0,
    round: 1,
    winner: null,
  };
}

export function sideAt(state: MolkkyState, side: number): SideState {
  const found = state.sides[side];
  if (!found) throw new RangeError(`No side ${side}`);
  return found;
}

export function isIn(state: MolkkyState, side: number): boolean {
  return state.sides[side]?.outOrder === null;
}

export function sidesIn(state: MolkkyState): number[] {
  return state.sides.map((_, side) => side).filter((side) => isIn(state, side));
}

export function nextSideAfter(state: MolkkyState, side: number): number {
  const remaining = sidesIn(state);
  return remaining.find((other) => other > side) ?? remaining[0] ?? side;
}

/** The round in which a side's next throw falls. */
export function roundFor(state: MolkkyState, side: number): number {
  return side < (state.turn ?? 0) ? state.round + 1 : state.round;
}

export function pointsNeeded(state: MolkkyState, side: number): number {
  return state.options.target - sideAt(state, side).score;
}
