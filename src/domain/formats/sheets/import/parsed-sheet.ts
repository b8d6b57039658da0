import { LIMITS } from '../../../core/limits.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { type CsvRow, type Delimiter, parseCsv } from '../csv.ts';
import { type ForeignFile, foreignText } from '../file-type.ts';
import { filledWidth, findDelimiter, findHeader } from '../header.ts';
import type { SheetLayout } from '../layouts.ts';
import type { Worksheet } from '../workbook.ts';
import { recognise } from './mapping.ts';

/** Long work pauses at each `yield`, with the share that is done, so that the page can paint. */
export type SlicedWork<Value> = Generator<number | undefined, Value>;

export interface ParsedSheet {
  /** Null for a file that begins with its data. */
  header: CsvRow | null;
  rows: CsvRow[];
  /** Null for a workbook. */
  delimiter: Delimiter | null;
  /** The file stops in the middle of its last row. */
  cutOff: boolean;
}

export type SheetProblem = ForeignFile | 'empty' | 'noRows' | 'tooManyRows' | 'tooManyColumns';

/** It would swallow the rows after it, so the whole file is refused. */
export interface OpenQuote {
  ok: false;
  code: 'openQuote';
  line: number;
}

/** An export of 24 sides has some 110. */
export const MOST_COLUMNS = 300;

/** Room for the header and for a title above it. */
const ROWS_ABOVE = 40;

export function sheetFromRows(
  all: CsvRow[],
  layouts: readonly SheetLayout[],
  hasHeader = true,
): Result<ParsedSheet, SheetProblem> {
  if (all.length === 0) return refuse('empty');
  const at = hasHeader ? findHeader(all, (cells) => recognise(layouts, cells).rating) : -1;
  const [header = null, rows] = [all[at], all.slice(at + 1)];
  if (rows.length === 0) return refuse('noRows');
  if (rows.length > LIMITS.sheetRows) return refuse('tooManyRows');
  if (all.some((row) => filledWidth(row) > MOST_COLUMNS)) return refuse('tooManyColumns');
  return ok({ header, rows, delimiter: null, cutOff: false });
}

export function parseSheet(
  whole: string,
  layouts: readonly SheetLayout[],
  hasHeader = true,
): Result<ParsedSheet, SheetProblem> | OpenQuote {
  const foreign = foreignText(whole);
  if (foreign) return refuse(foreign);
  const { delimiter, text } = findDelimiter(whole, (cells) => recognise(layouts, cells).rating);
  const maxRows = LIMITS.sheetRows + ROWS_ABOVE + 1;
  const { rows: all, openQuote } = parseCsv(text, delimiter, maxRows);
  if (openQuote) return { ...refuse('openQuote'), line: openQuote };
  const table = sheetFromRows(all, layouts, hasHeader);
  if (!table.ok) return table;

  // People leave out a row's last, empty cells. One short row with no line end is another matter.
  const { header, rows } = table.value;
  const firstShort = rows.findIndex(({ cells }) => header && cells.length < filledWidth(header));
  const cutOff = rows.length > 1 && firstShort === rows.length - 1 && !/[\r\n]$/.test(text);
  return ok({ ...table.value, delimiter, cutOff });
}

/** The first of those that look most like a file that can be imported. */
export function bestWorksheet(
  sheets: readonly Worksheet[],
  layouts: readonly SheetLayout[],
): Worksheet | undefined {
  const ratings = sheets.map(({ rows }) => {
    const table = sheetFromRows(rows.slice(0, ROWS_ABOVE), layouts);
    return table.ok ? recognise(layouts, table.value.header?.cells ?? []).rating : -1;
  });
  return sheets[ratings.indexOf(Math.max(...ratings))];
}

/** How many columns there are to map. */
export function widthOf({ header, rows }: ParsedSheet): number {
  return header
    ? filledWidth(header)
    : rows.reduce((widest, row) => Math.max(widest, filledWidth(row)), 0);
}
