// A match's scores, wherever its file has them. Each reader gives, for each set, every side's score.
import { maxBy, sum } from 'es-toolkit';
import type { ResultShape } from '../../../club/result-shape.ts';
import { RESULT_CELL, SCORES, SET_FIELDS, scoreField, setsField } from '../fields.ts';
import { parseCount } from '../numbers.ts';
import { isScoreAsDate } from '../score-cell.ts';
import { isPlaceholder, TIE } from '../words.ts';
import type { ImportJob } from './job.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenSide } from './written-side.ts';

type Sets = number[][];

export const isFilled = (row: PlannedRow, field: string): boolean =>
  !isPlaceholder(row.text(field));

/** "50 | 32 | 50", or with spaces, slashes or dashes between. */
function parseSets(text: string, { maxSets, maxScore }: ResultShape): number[] | null {
  const sets = text
    .split(/\s*[|/;+–-]\s*|,?\s+/)
    .map((set) => parseCount(set, { min: 0, max: maxScore }));
  return sets.length <= maxSets && sets.every((set) => set !== null) ? sets : null;
}

const boundsOf = ({ maxScore, maxSets }: ResultShape): { min: number; max: number } => ({
  min: 0,
  max: maxScore * maxSets,
});

function setsOfSide({ row, number, setRows }: WrittenSide, shape: ResultShape): number[] {
  const [scored, field] = [scoreField(number), setsField(number)];
  if (setRows) {
    if (setRows.length > shape.maxSets) row.fail('Set', 'badSets');
    const bounds = { min: 0, max: shape.maxScore };
    return setRows.map((own) => own.count(scored, bounds) ?? own.fail(scored, 'missing') ?? 0);
  }
  const score = row.count(scored, boundsOf(shape));
  const parse = (text: string): number[] | null => parseSets(text, shape);
  const sets = row.read(field, parse, (read) => read.join(' | '), 'badSets');
  const total = sets ? sum(sets) : score;
  if (total === undefined) row.fail(row.fieldAmong(scored, field), 'missing');
  else if (total !== (score ?? total)) row.fail(scored, 'setTotal', total);
  return sets ?? [score ?? 0];
}

/** Each side has a cell of its own. */
function inOwnCells(sides: readonly WrittenSide[], shape: ResultShape): Sets {
  const bySide = sides.map((side) => setsOfSide(side, shape));
  const [first = []] = bySide;
  const uneven = sides.find((_, side) => bySide[side]?.length !== first.length);
  uneven?.row.fail(uneven.row.fieldAmong(setsField(uneven.number), 'Set'), 'badSets');
  return first.map((_, set) => bySide.map((scores) => scores[set] ?? 0));
}

/** Where a row has both its sets and how many each side won, the sets say more. */
export function scoresInCell(
  { setsIn }: ImportJob,
  row: PlannedRow,
): { fields: string[]; sets: Sets } | undefined {
  const found = [SET_FIELDS, [SCORES], [RESULT_CELL]].map((all) => {
    const fields = all.filter((field) => isFilled(row, field));
    // Half a point each is how chess writes a draw.
    const cells = fields.map((field) =>
      TIE.read(row.text(field)) ? null : setsIn(row.text(field)),
    );
    return { fields, sets: cells.includes(null) ? [] : cells.flatMap((sets) => sets ?? []) };
  });
  const best = maxBy(found, ({ sets }) => sets.length);
  return best?.sets.length ? best : undefined;
}

function inOneCell(job: ImportJob, row: PlannedRow, sideCount: number, shape: ResultShape): Sets {
  for (const field of [SCORES, RESULT_CELL, ...SET_FIELDS].filter((one) => isFilled(row, one))) {
    const text = row.text(field);
    const sets = job.setsIn(text);
    if (sets) row.show(field, sets.map((set) => set.join('–')).join(', '));
    else if (isScoreAsDate(text)) row.fail(field, 'scoreAsDate');
    // Anything else under Result has to say who won.
    else if (field !== RESULT_CELL && !TIE.read(text)) row.fail(field, 'badScores');
  }
  const { fields: [field = null] = [], sets = [] } = scoresInCell(job, row) ?? {};
  const most = sets.length > 1 ? shape.maxScore : boundsOf(shape).max;
  const uneven = sets.find(({ length }) => length !== sideCount);
  if (uneven) row.fail(field, 'listLengths', sideCount, uneven.length);
  else if (sets.length > shape.maxSets) row.fail(field, 'badScores');
  else if (sets.flat().some((score) => score > most)) row.fail(field, 'badNumber', 0, most);
  return sets;
}

/** A Winner and a Loser, of whom only one has a score. Without the loser's there is no score to keep. */
function fromOneScore(job: ImportJob, row: PlannedRow, shape: ResultShape): Sets {
  const [won, lost] = [1, 2].map((side) => row.count(scoreField(side), boundsOf(shape)));
  const { maxTotal, target } = shape;
  if (maxTotal !== undefined) {
    return [
      [won ?? maxTotal - (lost ?? 0), lost ?? maxTotal - (won ?? 0)].map((n) => Math.max(n, 0)),
    ];
  }
  const winning = job.options.winningScore ?? target;
  if (lost === undefined || winning === undefined) {
    job.notes.dropsScores = true;
    return [];
  }
  job.notes.winningScore = winning;
  if (lost >= winning) row.fail(scoreField(2), 'badNumber', 0, winning - 1);
  return [[winning, lost]];
}

/** None, for a match whose file gives no score. */
export function readScores(
  job: ImportJob,
  row: PlannedRow,
  sides: readonly WrittenSide[],
  shape: ResultShape,
): Sets {
  const scored = sides.filter(
    ({ row: own, number }) => isFilled(own, scoreField(number)) || own.text(setsField(number)),
  );
  const hasLoneScore = sides.length === 2 && scored.length === 1;
  if (job.options.layout.shape === 'winners' && hasLoneScore) return fromOneScore(job, row, shape);
  if (scored.length > 0 || row.text('Forfeit')) return inOwnCells(sides, shape);
  return inOneCell(job, sides[0]?.row ?? row, sides.length, shape);
}
