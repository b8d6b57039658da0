import { type MolkkyEntry, takesTurn } from './entries.ts';
import type { MolkkyOptions } from './options.ts';
import {
  isIn,
  type MolkkyState,
  nextSideAfter,
  roundFor,
  type SideState,
  sideAt,
  sidesIn,
} from './state.ts';

/** A fault costs points from this far below the target: from 37 in a game to 50. */
const FAULT_RANGE = 13;

function scoreAfterFault(score: number, { target, fallback }: MolkkyOptions): number {
  return score >= target - FAULT_RANGE ? Math.min(score, fallback) : score;
}

function missed(state: MolkkyState, side: SideState): SideState {
  const misses = side.misses + 1;
  const outSoFar = state.sides.length - sidesIn(state).length;
  return { ...side, misses, outOrder: misses === state.options.missLimit ? outSoFar + 1 : null };
}

function sideAfter(state: MolkkyState, entry: MolkkyEntry): SideState {
  const { options } = state;
  const side = sideAt(state, entry.side);
  switch (entry.type) {
    case 'thrown': {
      if (entry.points === 0) return missed(state, side);
      const total = side.score + entry.points;
      return { ...side, misses: 0, score: total > options.target ? options.fallback : total };
    }
    case 'footFaulted':
      return { ...missed(state, side), score: scoreAfterFault(side.score, options) };
    case 'threwOutOfTurn':
      return { ...side, score: scoreAfterFault(side.score, options) };
    case 'penalised':
      return entry.keepScore ? side : { ...side, score: options.fallback };
  }
}

/** The side need not be due: a side that an edit brings back in has rounds without a throw. */
export function admits(state: MolkkyState, entry: MolkkyEntry): boolean {
  return state.turn !== null && isIn(state, entry.side);
}

export function evolve(state: MolkkyState, entry: MolkkyEntry): MolkkyState {
  const side = sideAfter(state, entry);
  const scored = { ...state, sides: state.sides.with(entry.side, side) };
  if (!takesTurn(entry)) return scored;

  const round = roundFor(state, entry.side);
  const turn = nextSideAfter(scored, entry.side);
  if (side.score === state.options.target) {
    return { ...scored, round, turn: null, winner: entry.side };
  }
  if (sidesIn(scored).length === 1) return { ...scored, round, turn: null, winner: turn };
  return { ...scored, turn, round: turn <= entry.side ? round + 1 : round };
}
