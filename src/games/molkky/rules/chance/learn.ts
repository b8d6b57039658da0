import { clamp } from 'es-toolkit';
import type { Evidence } from '../../../../domain/core/forecaster.ts';
import { PIN_COUNT } from '../pins.ts';
import {
  DEFAULT_THROWS,
  finishIn,
  isUnderThreat,
  MOLKKOUT_ROW,
  ROWS,
  SCORES,
  type ThrowTable,
} from './throws.ts';

/** By side and seat. */
export type ThrowModel = ThrowTable[][];

/** What is already believed weighs as much as this many throws of one kind, such as misses. */
const KIND_WEIGHT = 10;
/** And as much as this many throws in one situation. */
const ROW_WEIGHT = 40;

/** And as much as a normal prior on skill with a variance of one over this. */
const SKILL_WEIGHT = 3;
const SKILL_STEPS = 4;
/** Of any throw that scores. */
const SOME_MERIT = 0.3;

type Kind = 'miss' | 'low' | 'middle' | 'high' | 'finish' | 'short' | 'over';

function kindOf(row: number, score: number): Kind {
  const finish = finishIn(row);
  if (score === 0) return 'miss';
  if (finish === 0) return score <= 3 ? 'low' : score <= 7 ? 'middle' : 'high';
  return score === finish ? 'finish' : score < finish ? 'short' : 'over';
}

const rowOf = (cell: number): number => Math.floor(cell / SCORES);
const KINDS = Array.from({ length: ROWS * SCORES }, (_, cell) =>
  kindOf(rowOf(cell), cell % SCORES),
);

function rowTotals(table: Float64Array): Float64Array {
  const totals = new Float64Array(ROWS);
  table.forEach((value, cell) => {
    totals[rowOf(cell)] = (totals[rowOf(cell)] ?? 0) + value;
  });
  return totals;
}

function normalised(table: Float64Array): ThrowTable {
  const totals = rowTotals(table);
  return table.map((value, cell) => value / (totals[rowOf(cell)] ?? 1));
}

/** How good a result is, from 0 for a miss to 1 for a twelve or a finish. */
function meritOf(row: number, score: number): number {
  const finish = finishIn(row);
  if (score === 0) return 0;
  if (finish === 0) return SOME_MERIT + ((1 - SOME_MERIT) * score) / PIN_COUNT;
  return score === finish ? 1 : SOME_MERIT;
}

const MERITS = KINDS.map((_, cell) => meritOf(rowOf(cell), cell % SCORES));

/**
 * Leans the whole table toward its better or its worse results, by the one number that fits the
 * throws best. So somebody who builds well is expected to finish well, before they are seen to.
 */
function leaned(table: ThrowTable, counts: Float64Array): ThrowTable {
  const throws = rowTotals(counts);
  const byMerit = (values: Float64Array): Float64Array =>
    values.map((value, cell) => value * (MERITS[cell] ?? 0));
  const seen = rowTotals(byMerit(counts));
  let [fitted, skill] = [table, 0];
  // Newton's method, on the likelihood with a normal prior.
  for (let step = 0; step < SKILL_STEPS; step += 1) {
    const means = rowTotals(byMerit(fitted));
    const squares = rowTotals(byMerit(byMerit(fitted)));
    let [slope, curve] = [-skill * SKILL_WEIGHT, SKILL_WEIGHT];
    means.forEach((mean, row) => {
      slope += (seen[row] ?? 0) - (throws[row] ?? 0) * mean;
      curve += (throws[row] ?? 0) * ((squares[row] ?? 0) - mean ** 2);
    });
    skill += clamp(slope / curve, -1, 1);
    fitted = normalised(table.map((share, cell) => share * Math.exp(skill * (MERITS[cell] ?? 0))));
  }
  return fitted;
}

/**
 * Scales each kind of result by how much more often it came than the table expected, over all of
 * some rows. So somebody who finishes well on 5 and 7 is expected to finish well on 9.
 */
function scaled(
  table: ThrowTable,
  counts: Float64Array,
  has: (row: number) => boolean,
): ThrowTable {
  const throws = rowTotals(counts);
  const kinds = new Map(KINDS.map((kind) => [kind, { seen: KIND_WEIGHT, expected: KIND_WEIGHT }]));
  const cells = KINDS.map((kind, cell) => (has(rowOf(cell)) ? kinds.get(kind) : undefined));
  cells.forEach((kind, cell) => {
    if (!kind) return;
    kind.seen += counts[cell] ?? 0;
    kind.expected += (table[cell] ?? 0) * (throws[rowOf(cell)] ?? 0);
  });
  return normalised(
    table.map((share, cell) => (share * (cells[cell]?.seen ?? 1)) / (cells[cell]?.expected ?? 1)),
  );
}

/** The table of whoever made these throws, drawn toward `prior` while they are few. */
function refined(prior: ThrowTable, cells: readonly number[]): ThrowTable {
  if (cells.length === 0) return prior;
  const counts = new Float64Array(prior.length);
  for (const cell of cells) counts[cell] = (counts[cell] ?? 0) + 1;
  const overall = scaled(leaned(prior, counts), counts, (row) => row !== MOLKKOUT_ROW);
  const expected = scaled(overall, counts, isUnderThreat);
  return normalised(expected.map((share, cell) => ROW_WEIGHT * share + (counts[cell] ?? 0)));
}

export function learn({ club, players }: Evidence): ThrowModel {
  const average = refined(DEFAULT_THROWS, club);
  return players.map((seats) => seats.map((own) => refined(average, own)));
}
