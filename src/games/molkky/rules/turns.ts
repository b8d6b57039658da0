import type { Seconds } from '../../../core/record.ts';
import { endSet } from './sets.ts';
import {
  type MolkkyState,
  nextSideAfter,
  sideAt,
  sidesPlaying,
  throwerOf,
  throwsBefore,
  withSide,
} from './state.ts';

export function putOut(state: MolkkyState, side: number): MolkkyState {
  const outSoFar = state.sides.filter(({ outOrder }) => outOrder !== null).length;
  return withSide(state, side, { outOrder: outSoFar + 1, owed: 0 });
}

/** The streak is the side's, whichever team-mate missed (clause 1.3). */
export function addMiss(state: MolkkyState, side: number): MolkkyState {
  const misses = sideAt(state, side).misses + 1;
  const missed = withSide(state, side, { misses });
  return misses === state.options.missLimit ? putOut(missed, side) : missed;
}

export function isSetDecided(state: MolkkyState): boolean {
  const reached = state.sides.some(({ finishOrder }) => finishOrder !== null);
  return (reached && !state.options.playOn) || sidesPlaying(state).length < 2;
}

/** Negative once the time is up; null without a minute limit. */
export function secondsLeft({ options, startedAt }: MolkkyState, time: Seconds): Seconds | null {
  return options.minuteLimit ? options.minuteLimit * 60 - (time - startedAt) : null;
}

/** A limited set ends only when a round is finished (clause 1.4). */
export function isLastRound(state: MolkkyState, time: Seconds): boolean {
  const timeIsUp = state.timeCalled || (secondsLeft(state, time) ?? 1) <= 0;
  return timeIsUp || state.round >= (state.options.roundLimit ?? Infinity);
}

/** A throw that is owed is skipped, and counts as one miss (clause 4.10). */
function loseThrow(state: MolkkyState, side: number): MolkkyState {
  const before = sideAt(state, side);
  const paid = withSide(state, side, { owed: before.owed - 1, lastThrower: throwerOf(before) });
  return { ...addMiss(paid, side), lost: [...state.lost, { side, round: state.round }] };
}

/** Hands the turn on from a side, or ends the set. */
export function passTurn(state: MolkkyState, from: number, time: Seconds): MolkkyState {
  if (isSetDecided(state)) return endSet(state);
  const turn = nextSideAfter(state, from);
  const newRound = !throwsBefore(state, from, turn);
  if (newRound && isLastRound(state, time)) return endSet(state);
  const passed = { ...state, turn, round: state.round + Number(newRound) };
  return sideAt(state, turn).owed > 0 ? passTurn(loseThrow(passed, turn), turn, time) : passed;
}

/** Who throws after the side that is due, as far as that is known. */
export function sideOnDeck(state: MolkkyState, due: number): number | null {
  if (state.schedule.length > 0) return state.schedule[1]?.side ?? null;
  let side = nextSideAfter(state, due);
  while (side !== due && sideAt(state, side).owed > 0) side = nextSideAfter(state, side);
  return side;
}
