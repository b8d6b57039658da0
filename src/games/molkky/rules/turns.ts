import type { Seconds } from '../../../domain/core/record.ts';
import { endSet } from './sets.ts';
import {
  finishers,
  isNeverOut,
  type MolkkyState,
  nextSideAfter,
  sideAt,
  sidesPlaying,
  throwerOf,
  throwsBefore,
  withSide,
} from './state.ts';

export function putOut(state: MolkkyState, side: number): MolkkyState {
  const latest = Math.max(...state.sides.map(({ outOrder }) => outOrder ?? 0));
  return withSide(state, side, { outOrder: latest + 1, owed: 0 });
}

/** The streak is the side's, whichever team-mate missed (clause 1.3). */
export function addMiss(state: MolkkyState, side: number): MolkkyState {
  if (isNeverOut(state, side, sideAt(state, side).lastThrower)) return state;
  const misses = sideAt(state, side).misses + 1;
  const missed = withSide(state, side, { misses });
  return misses === state.options.missLimit ? putOut(missed, side) : missed;
}

export function isSetDecided(state: MolkkyState): boolean {
  const reached = finishers(state) > state.playedOn;
  return (reached && !state.options.playOn) || sidesPlaying(state).length < 2;
}

/** The play time at which the set's clock runs out; null if it has none, or has run out. */
export function setDeadline({ options, startedAt, ranOutIn }: MolkkyState): Seconds | null {
  return options.minuteLimit && ranOutIn === null ? startedAt + options.minuteLimit * 60 : null;
}

/** A limited set ends only when a round is finished (clause 1.4). */
export function isLastRound({ timeCalled, round, ranOutIn, options }: MolkkyState): boolean {
  return timeCalled || round >= Math.min(ranOutIn ?? Infinity, options.roundLimit ?? Infinity);
}

/** A throw that is owed is skipped, and counts as one miss (clause 4.10). */
function loseThrow(state: MolkkyState, side: number): MolkkyState {
  const before = sideAt(state, side);
  const paid = withSide(state, side, { owed: before.owed - 1, lastThrower: throwerOf(before) });
  const { round, lost } = state;
  return { ...addMiss(paid, side), roundBegun: round, lost: [...lost, { side, round }] };
}

/** Hands the turn on from a side, or ends the set. */
export function passTurn(state: MolkkyState, from: number): MolkkyState {
  if (isSetDecided(state)) return endSet(state);
  const turn = nextSideAfter(state, from);
  const newRound = !throwsBefore(state, from, turn);
  if (newRound && isLastRound(state)) return endSet(state);
  const passed = { ...state, turn, round: state.round + Number(newRound) };
  return sideAt(state, turn).owed > 0 ? passTurn(loseThrow(passed, turn), turn) : passed;
}

/** Who throws after the side that is due, as far as that is known. After a set's last throw, nobody. */
export function sideOnDeck(state: MolkkyState, due: number): number | null {
  if (state.schedule.length > 0) return state.schedule[1]?.side ?? null;
  return passTurn(state, due).turn;
}
