import type { Step } from '../../../domain/core/game.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import type { MolkkyEntry } from './entries.ts';
import { type MolkkyOptions, setCount } from './options.ts';

export interface SideState {
  score: number;
  /** Misses in a row. */
  misses: number;
  /** 1 for the first side to go out of the set, 2 for the second; null while still in. */
  outOrder: number | null;
  /** The same for reaching the target. Only when playing on is there a second. */
  finishOrder: number | null;
  /** Throws that it has yet to lose for throwing in another side's turn. */
  owed: number;
  /** Every seat, in throwing order. */
  lineup: number[];
  /** The seats that have left the match. */
  retired: number[];
  /** Those of them that only sit out, and can come back. */
  sittingOut?: number[];
  lastThrower: number | null;
}

export interface SetResult {
  /** As credited. */
  scores: number[];
  places: number[];
  /** The match was stopped during this set. */
  unfinished?: true;
}

/** A side's throw in a round. */
export interface TurnSlot {
  side: number;
  round: number;
}

export interface MolkkyState {
  options: MolkkyOptions;
  phase: 'throwing' | 'break' | 'over';
  /** From 0. A set that has ended stays on the board until the next one starts. */
  set: number;
  /** The sets that have ended. */
  results: SetResult[];
  sides: SideState[];
  /** The sides of this set in throwing order. In Mölkkout, only those that were tied. */
  order: number[];
  /** The side due to throw; null unless the phase is `throwing`. */
  turn: number | null;
  /** From 1: the round of the side that is due. */
  round: number;
  /** The play time at which this set started, for its clock. */
  startedAt: Seconds;
  /** The last round in which a side has had its turn; 0 before the first. */
  roundBegun: number;
  /** By the referee. */
  timeCalled: boolean;
  /** The last round, once the set's clock has run out. */
  ranOutIn: number | null;
  /** In Mölkkout, the throws to come, beginning with the one that is due. */
  schedule: TurnSlot[];
  /** The owed throws that were passed over after the last entry. */
  lost: TurnSlot[];
  /** After a miss that put a side out: the game as it would be had the side stayed in. */
  reprieve: { side: number; state: MolkkyState } | null;
  bent: boolean;
  /** The setup's sides that have not joined yet. */
  toJoin: number;
  /** How many times play has gone on for one more place. */
  playedOn: number;
  /** Of the match. */
  winner: number | null;
}

export type MolkkyStep = Step<MolkkyState, MolkkyEntry>;

export function sideAt(state: MolkkyState, side: number): SideState {
  const found = state.sides[side];
  if (!found) throw new RangeError(`No side ${side}`);
  return found;
}

export function withSide(
  state: MolkkyState,
  side: number,
  changes: Partial<SideState>,
): MolkkyState {
  return { ...state, sides: state.sides.with(side, { ...sideAt(state, side), ...changes }) };
}

export function allSides(state: MolkkyState): number[] {
  return state.sides.map((_, side) => side);
}

export function inMolkkout({ set, options }: MolkkyState): boolean {
  return set === setCount(options);
}

export function isIn(state: MolkkyState, side: number): boolean {
  return state.sides[side]?.outOrder === null;
}

export function hasLeft({ lineup, retired }: SideState): boolean {
  return retired.length === lineup.length;
}

/** The sides that still throw in this set, in their order. */
export function sidesPlaying(state: MolkkyState): number[] {
  return state.order.filter((side) => isIn(state, side) && !sideAt(state, side).finishOrder);
}

export function throwsBefore({ order }: MolkkyState, side: number, other: number): boolean {
  return order.indexOf(side) < order.indexOf(other);
}

export function nextSideAfter(state: MolkkyState, side: number): number {
  const playing = sidesPlaying(state);
  return playing.find((other) => throwsBefore(state, side, other)) ?? playing[0] ?? side;
}

/** The seat of the team-mate who takes a side's next throw (clause 3.1). */
export function throwerOf({ lineup, retired, lastThrower }: SideState): number {
  const from = lastThrower === null ? 0 : lineup.indexOf(lastThrower) + 1;
  const queue = [...lineup.slice(from), ...lineup.slice(0, from)];
  return queue.find((seat) => !retired.includes(seat)) ?? 0;
}

/** The round in which a side's next throw falls. */
export function roundFor(state: MolkkyState, side: number): number {
  const hasThrown = state.turn !== null && throwsBefore(state, side, state.turn);
  return hasThrown && !inMolkkout(state) ? state.round + 1 : state.round;
}

export function pointsNeeded(state: MolkkyState, side: number): number {
  return state.options.target - sideAt(state, side).score;
}

export function isNeverOut({ options }: MolkkyState, side: number, seat: number | null): boolean {
  return options.neverOut?.[side]?.some((spared) => spared === seat) ?? false;
}

/** Whether a miss with its next throw puts a side out. */
export function isOnLastChance(state: MolkkyState, side: number): boolean {
  const own = sideAt(state, side);
  return (
    !inMolkkout(state) &&
    own.misses + 1 === state.options.missLimit &&
    !isNeverOut(state, side, throwerOf(own))
  );
}

/** How many sides have reached the target in this set. */
export function finishers({ sides }: MolkkyState): number {
  return sides.filter(({ finishOrder }) => finishOrder !== null).length;
}
