import { type CsvCell, fromText } from '../csv.ts';
import type { ParsedSheet } from './parsed-sheet.ts';
import type { RowProblem } from './problems.ts';
import type { PlannedRow } from './row.ts';

/** The rows that failed, under the file's own header, so that they can be mended and imported. */
export function failedRows(
  { header }: ParsedSheet,
  rows: readonly PlannedRow[],
  describe: (problem: RowProblem, line: number) => string,
): CsvCell[][] {
  const failed = rows.filter(({ verdict }) => verdict === 'fail');
  // The column of an earlier round of mending would otherwise pile up.
  const from = header?.cells[0] === 'Problem' ? 1 : 0;
  const cellsOf = (cells: readonly string[]): string[] => cells.slice(from).map(fromText);
  // It comes first, so that a row with too many cells still has too many.
  return [
    ...(header ? [['Problem', ...cellsOf(header.cells)]] : []),
    ...failed.map(({ source, problems }) => [
      problems.map((problem) => describe(problem, source.line)).join(' '),
      ...cellsOf(source.cells),
    ]),
  ];
}
