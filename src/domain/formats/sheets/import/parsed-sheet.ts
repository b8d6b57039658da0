import { hashId } from '../../../core/ids.ts';
import { LIMITS } from '../../../core/limits.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { kindOf, kindOfColumn, sampleOf } from '../cell-kinds.ts';
import { type CsvRow, type Delimiter, parseCsv } from '../csv.ts';
import { wordKey } from '../fields.ts';
import { type ForeignFile, foreignText } from '../file-type.ts';
import { filledWidth, findDelimiter, findHeader } from '../header.ts';
import { fromMolkkyNotes } from '../molkky-notes.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { BULLET } from '../words.ts';
import type { Worksheet } from '../workbook.ts';
import { rateHeader } from './mapping.ts';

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

/** Whether a first row that is no known header is one of the rows under it. */
function isData(rows: readonly CsvRow[]): boolean {
  const [first = [], ...rest] = sampleOf(rows);
  const filled = first.filter(Boolean);
  if (rest.every((cells) => cells.length === 1)) {
    return BULLET.test(filled[0] ?? '') || !rest.every(([cell = '']) => BULLET.test(cell));
  }
  const below = new Set(rest.filter((cells) => `${cells}` !== `${first}`).flat());
  return filled.some((cell) => kindOf(cell) !== 'text' || below.has(cell));
}

/** `hasHeader` is the user's word. Without it, the rows decide. */
export function sheetFromRows(
  given: CsvRow[],
  layouts: readonly SheetLayout[],
  hasHeader?: boolean,
): Result<ParsedSheet, SheetProblem> {
  if (given.length === 0) return refuse('empty');
  const all = fromMolkkyNotes(given) ?? given;
  if (all.some((row) => filledWidth(row) > MOST_COLUMNS)) return refuse('tooManyColumns');
  const rate = (cells: readonly string[]): number => rateHeader(layouts, cells);
  const top = findHeader(all, rate);
  const isKnown = rate(all[top]?.cells ?? []) > 0;
  const at = hasHeader === false && isKnown ? 0 : top;
  const isHeader = hasHeader ?? (isKnown || !isData(all.slice(at, at + ROWS_ABOVE)));
  const [header = null, rows] = isHeader ? [all[at], all.slice(at + 1)] : [null, all.slice(at)];
  if (rows.length === 0) return refuse('noRows');
  if (rows.length > LIMITS.sheetRows) return refuse('tooManyRows');
  return ok({ header, rows, delimiter: null, cutOff: false });
}

export function parseSheet(
  whole: string,
  layouts: readonly SheetLayout[],
  hasHeader?: boolean,
): Result<ParsedSheet, SheetProblem> | OpenQuote {
  const foreign = foreignText(whole);
  if (foreign) return refuse(foreign);
  const { delimiter, text } = findDelimiter(whole, (cells) => rateHeader(layouts, cells));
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
    return table.ok ? rateHeader(layouts, table.value.header?.cells ?? []) : -1;
  });
  return sheets[ratings.indexOf(Math.max(...ratings))];
}

/** How many columns there are to map. */
export function widthOf({ header, rows }: ParsedSheet): number {
  const widthsOf = (some: readonly CsvRow[]): number =>
    some.reduce((widest, row) => Math.max(widest, filledWidth(row)), 0);
  // A merged header leaves its last cells blank.
  return header
    ? Math.max(filledWidth(header), Math.min(header.cells.length, widthsOf(rows.slice(0, 200))))
    : widthsOf(rows);
}

/** Equal for two editions of one log. One without a header goes by what its columns hold. */
export function headerKey(table: ParsedSheet): string {
  const sample = sampleOf(table.rows);
  const titles = Array.from({ length: widthOf(table) }, (_, column) =>
    table.header ? wordKey(table.header.cells[column] ?? '') : `#${kindOfColumn(sample, column)}`,
  );
  return hashId(titles.join());
}
