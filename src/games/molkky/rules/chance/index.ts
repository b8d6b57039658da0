import { sum } from 'es-toolkit';
import { certainty, type Forecast, type Forecaster } from '../../../../domain/core/forecaster.ts';
import type { MolkkyEntry } from '../entries.ts';
import { leaders } from '../outcome.ts';
import { molkkoutIsNext } from '../sets.ts';
import { hasLeft, inMolkkout, isIn, type MolkkyState, sideAt, sidesPlaying } from '../state.ts';
import { learn, type ThrowModel } from './learn.ts';
import { manySets } from './many-sets.ts';
import { oneSet } from './one-set.ts';
import { lastRoundOf } from './position.ts';
import { observe } from './throws.ts';

/** The least chance of a side that the rules have not counted out. */
const SLIGHTEST = 1e-9;

function isCountedOut(state: MolkkyState, side: number): boolean {
  const own = sideAt(state, side);
  if (inMolkkout(state)) return !sidesPlaying(state).includes(side);
  if (state.phase === 'break' && molkkoutIsNext(state)) return !leaders(state).includes(side);
  if (state.options.match) return hasLeft(own);
  // Somebody who sits out may come back.
  return !isIn(state, side) && !(hasLeft(own) && own.sittingOut?.length);
}

function isOneSet(state: MolkkyState): boolean {
  const { match, tieBreak } = state.options;
  const mayReachMolkkout = tieBreak && lastRoundOf(state) < Infinity;
  return !match && state.phase === 'throwing' && !inMolkkout(state) && !mayReachMolkkout;
}

function forecast(state: MolkkyState, model: ThrowModel, isRough = false): Forecast {
  const { sides, phase, options } = state;
  if (phase === 'over') return certainty(sides.length, state.winner);
  // The others only play on for their places.
  const finisher = options.match ? -1 : sides.findIndex(({ finishOrder }) => finishOrder === 1);
  if (finisher >= 0) return certainty(sides.length, finisher);

  const found = isOneSet(state) ? oneSet(state, model) : manySets(state, model, isRough);
  const wins = found.wins.map((share, side) =>
    isCountedOut(state, side) ? 0 : Math.max(share, SLIGHTEST),
  );
  const total = sum(wins) + found.draw;
  return { wins: wins.map((share) => share / total), draw: found.draw / total };
}

export const forecaster: Forecaster<MolkkyState, MolkkyEntry, ThrowModel> = {
  observe,
  learn,
  forecast,
};
