// How throws are sorted for the model. docs/reference/win-chance.md describes it.
import { sum } from 'es-toolkit';
import { pointsOf, takesTurn } from '../entries.ts';
import { PIN_COUNT } from '../pins.ts';
import { situationOf } from '../situations.ts';
import { inMolkkout, type MolkkyStep } from '../state.ts';

/** A throw scores 0 to 12. */
export const SCORES = PIN_COUNT + 1;

/**
 * A player's throws are a table with a row for each situation and a column for each score. Row 0 is
 * building, and rows 1 to 12 are finishing on that number. The next 13 are the same under threat of
 * going out, and the last is Mölkkout.
 */
export type ThrowTable = Float64Array;

export const MOLKKOUT_ROW = 2 * SCORES;
export const ROWS = MOLKKOUT_ROW + 1;

export function rowFor(needed: number, isThreatened: boolean): number {
  return (needed > PIN_COUNT ? 0 : needed) + (isThreatened ? SCORES : 0);
}

export function isUnderThreat(row: number): boolean {
  return row >= SCORES && row !== MOLKKOUT_ROW;
}

/** The number that would finish; 0 where none would. */
export function finishIn(row: number): number {
  return row % SCORES;
}

/** The cell of the table for each throw that a player made. */
export function observe(steps: readonly MolkkyStep[], side: number, seat: number): number[] {
  return steps.flatMap((step) => {
    const { entry, struck, before } = step;
    if (struck || !takesTurn(entry) || entry.side !== side || entry.player !== seat) return [];
    if (inMolkkout(before))
      return entry.type === 'thrown' ? MOLKKOUT_ROW * SCORES + pointsOf(entry) : [];
    const thrown = situationOf(step);
    return thrown ? rowFor(thrown.needed, thrown.lastChance) * SCORES + thrown.points : [];
  });
}

/** In percent, by score. These are our assumption: no public throw-by-throw data was found. */
const ASSUMED = {
  building: [18, 3, 14, 11, 9, 8, 7, 5, 5, 5, 5, 5, 5],
  molkkout: [25, 0, 20, 10, 10, 2, 15, 0, 5, 0, 5, 0, 8],
  finishes: 35,
  missesFinishing: 25,
  /** Under threat a player takes the safer throw, and so misses this much as often. */
  caution: 0.6,
};

function assumedRow(row: number): number[] {
  if (row === MOLKKOUT_ROW) return ASSUMED.molkkout;
  const { building, finishes, missesFinishing, caution } = ASSUMED;
  const finish = finishIn(row);
  // A throw that neither misses nor finishes scores as one that builds.
  const strays = sum(building.filter((_, score) => score !== 0 && score !== finish));
  const [miss = 0, ...hits] = building.map((share, score) => {
    if (finish === 0) return share;
    if (score === 0) return missesFinishing;
    return score === finish ? finishes : (share * (100 - finishes - missesFinishing)) / strays;
  });
  const missed = isUnderThreat(row) ? miss * caution : miss;
  return [missed, ...hits.map((share) => (share * (100 - missed)) / (100 - miss))];
}

export const DEFAULT_THROWS: ThrowTable = Float64Array.from(
  Array.from({ length: ROWS }, (_, row) => assumedRow(row)).flat(),
  (percent) => percent / 100,
);
