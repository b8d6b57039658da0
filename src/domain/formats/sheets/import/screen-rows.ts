import { LIMITS } from '../../../core/limits.ts';
import { nameKey } from '../../../core/names.ts';
import type { CsvRow } from '../csv.ts';
import { vocabulary } from '../fields.ts';
import { filledWidth } from '../header.ts';
import { PEOPLE, PERSON, TEAM } from '../header-words.ts';
import { isTotal } from '../words.ts';
import { fillGroup } from './fill-down.ts';
import { groupRows, sitsOut } from './group-rows.ts';
import { columnsById, surplusColumns } from './mapping.ts';
import type { ImportOptions } from './options.ts';
import type { ParsedSheet, SlicedWork } from './parsed-sheet.ts';
import type { RowProblemCode } from './problems.ts';
import { PlannedRow } from './row.ts';

/** What can be said of a row whatever the kind of file. */
function screen(
  row: PlannedRow,
  { header, rows, delimiter, cutOff }: ParsedSheet,
  event: string,
): void {
  const { cells } = row.source;
  const [first = ''] = cells.flatMap((cell) => cell.trim() || []);
  const huge = cells.findIndex(({ length }) => length > LIMITS.cellLength);
  const flag = (code: RowProblemCode, column: number): void => {
    row.problems.push({ code, column, details: [] });
  };
  if (
    header &&
    (cells.every((cell, column) => nameKey(cell) === nameKey(header.cells[column] ?? '')) ||
      cells.every((cell) => /^[\s=:+-]*$/.test(cell)))
  ) {
    row.skipped = 'header';
  } else if (isTotal(first) && !row.isExported) {
    row.skipped = 'total';
  } else if (huge >= 0) {
    flag('hugeCell', huge);
  } else if (header && delimiter && filledWidth(row.source) > header.cells.length) {
    flag('extraCells', filledWidth(row.source) - 1);
  } else if (cutOff && row.source === rows.at(-1)) {
    flag('cutOff', cells.length - 1);
  } else if (event && nameKey(row.text('Event')) !== nameKey(event)) {
    row.skipped = 'otherEvent';
  } else if (
    cells.some((cell) => cell.includes('#')) &&
    !cells.some((cell) => row.isBye(cell.trim()))
  ) {
    // A bye has no opponent for its formulas to look up, and is passed over later.
    row.failCellErrors();
  }
}

const headsNames = vocabulary([[true, `name|rank|standings|${PERSON}|${PEOPLE}|${TEAM}`]]);

/** Whether it heads something else under the log, such as the standings. */
function beginsTable({ line, cells }: CsvRow, before: CsvRow | undefined): boolean {
  if (!before || line <= before.line + 1) return false;
  const [first = ''] = cells.filter((cell) => cell.trim());
  return headsNames(first) === true && !/\d/.test(cells.join());
}

/** Every row of the file, with those that are no data skipped, and those of one match together. */
export function* screenRows(
  table: ParsedSheet,
  { layout, columns, answers, event }: ImportOptions,
  fillsDates: boolean,
): SlicedWork<PlannedRow[]> {
  const columnOf = columnsById(columns);
  const surplus = surplusColumns(layout, table.header?.cells ?? [], columns);
  const rows: PlannedRow[] = [];
  let above: PlannedRow | undefined;
  let isBelow = false;
  for (const source of table.rows) {
    const row = new PlannedRow(source, columnOf, answers);
    if (above && layout.shape === 'rows') fillGroup(row, above);
    else if (above && fillsDates) row.inherit(above, ['Date']);
    screen(row, table, event);
    if (layout.kind === 'matches') {
      isBelow ||= !row.skipped && beginsTable(source, rows.at(-1)?.source);
      if (isBelow) row.skipped = 'otherTable';
    }
    if (layout.shape === 'rows' && !row.skipped && sitsOut(row)) row.skipped = 'bye';
    if (!row.skipped || row.skipped === 'otherEvent') above = row;
    const column = surplus.find((one) => source.cells[one]?.trim());
    if (row.isSound && column !== undefined) {
      row.failUnlessConfirmed('surplus', { code: 'surplus', column, details: [] });
    }
    rows.push(row);
    yield;
  }
  if (layout.shape === 'rows') yield* groupRows(rows);
  return rows;
}
