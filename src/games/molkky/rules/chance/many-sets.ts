// The chances where sets, total points or Mölkkout tie the sides together. The match is played out
// thousands of times, always from the same seed, so that a position always gives the same figure.

import type { Forecast } from '../../../../domain/core/forecaster.ts';
import { LIMITS } from '../../../../domain/core/limits.ts';
import type { MolkkyState } from '../state.ts';
import type { ThrowModel } from './learn.ts';
import { playOut } from './play-out.ts';
import { ROWS, SCORES } from './throws.ts';

/** A long match, or one with many sides, stops at whichever comes first. */
const MOST = { runs: 40_000, throws: 600_000 };
const FEWEST_RUNS = 200;
const ROUGH_SHARE = 0.05;

const LOT_BITS = 10;
const LOTS = 1 << LOT_BITS;

const lotsByModel = new WeakMap<ThrowModel, Uint8Array>();

/** For each player and row, 1,024 lots with a score on each, so that a throw is one look-up. */
function lotsOf(model: ThrowModel): Uint8Array {
  const known = lotsByModel.get(model);
  if (known) return known;
  const lots = new Uint8Array(model.length * LIMITS.playersPerSide * ROWS * LOTS);
  for (const [side, tables] of model.entries()) {
    for (const [seat, table] of tables.entries()) {
      for (let row = 0; row < ROWS; row += 1) {
        const first = firstLot(side, seat, row);
        for (let score = 0, below = 0; score < SCORES; score += 1) {
          const from = first + Math.round(below * LOTS);
          below += table[row * SCORES + score] ?? 0;
          lots.fill(score, from, first + Math.round(below * LOTS));
        }
      }
    }
  }
  lotsByModel.set(model, lots);
  return lots;
}

function firstLot(side: number, seat: number, row: number): number {
  return ((side * LIMITS.playersPerSide + seat) * ROWS + row) * LOTS;
}

export function manySets(state: MolkkyState, model: ThrowModel, isRough: boolean): Forecast {
  const lots = lotsOf(model);
  let throws = 0;
  const play = playOut(state, (side, seat, row) => {
    throws += 1;
    // A hash of the count stands in for a random number.
    let mixed = Math.imul(throws, 0x9e3779b9);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return lots[firstLot(side, seat, row) + (mixed >>> (32 - LOT_BITS))] ?? 0;
  });

  const share = isRough ? ROUGH_SHARE : 1;
  const won = state.sides.map(() => 0);
  let [runs, drawn] = [0, 0];
  for (
    ;
    runs < FEWEST_RUNS || (runs < share * MOST.runs && throws < share * MOST.throws);
    runs += 1
  ) {
    const winner = play();
    if (winner === null) drawn += 1;
    else won[winner] = (won[winner] ?? 0) + 1;
  }
  return { wins: won.map((count) => count / runs), draw: drawn / runs };
}
