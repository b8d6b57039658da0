import type { Step } from '../../../domain/core/game.ts';
import type { Setup } from '../../../domain/core/match.ts';
import { type EuchreEntry, type Hand, POINTS, scorerOf } from './entries.ts';
import type { EuchreOptions } from './options.ts';
import { seatAfter } from './seats.ts';

export interface EuchreState {
  options: EuchreOptions;
  scores: number[];
  /** The hands that have been scored. */
  hands: number;
  /** A seat. */
  dealer: number;
  /** For each pair, the hands that each partner has won alone. Absent unless they are counted. */
  loners?: number[][];
}

export type EuchreStep = Step<EuchreState, EuchreEntry>;

export function start({ options, sides }: Setup<EuchreOptions>): EuchreState {
  return {
    options,
    scores: sides.map(() => 0),
    hands: 0,
    dealer: 0,
    ...(options.loners && { loners: sides.map(() => [0, 0]) }),
  };
}

export function isOver({ options, scores, hands }: EuchreState): boolean {
  return 'target' in options ? Math.max(...scores) >= options.target : hands >= options.hands;
}

function withLoner(loners: number[][], { makers, result, loner }: Hand): number[][] {
  const pair = loners[makers];
  if (!pair || result !== 'alone' || loner === undefined) return loners;
  return loners.with(makers, pair.with(loner, (pair[loner] ?? 0) + 1));
}

export function evolve(state: EuchreState, entry: EuchreEntry): EuchreState {
  if (entry.type === 'dealerChanged') return { ...state, dealer: entry.seat };
  const scorer = scorerOf(entry);
  return {
    ...state,
    scores: state.scores.map((score, side) => score + (side === scorer ? POINTS[entry.result] : 0)),
    hands: state.hands + 1,
    dealer: seatAfter(state.dealer),
    ...(state.loners && { loners: withLoner(state.loners, entry) }),
  };
}
