// Names as people type or paste them into a form: one a line, or cells copied from a spreadsheet.
import { kindOf, mostly, sampleOf, valuesIn } from '../cell-kinds.ts';
import { type CsvRow, type Delimiter, parseCsv } from '../csv.ts';
import { memberField } from '../fields.ts';
import { ENTRANTS } from '../layouts.ts';
import { fitColumns, textColumns } from './fit-columns.ts';
import { type ColumnMapping, mapColumns, missingFields, rateHeader } from './mapping.ts';
import { type ParsedSheet, widthOf } from './parsed-sheet.ts';

const rate = (cells: readonly string[]): number => rateHeader([ENTRANTS], cells);
const TOP_ROWS = 4;
const isWide = ({ cells }: CsvRow): boolean => cells.length > 1;

/** Its position, or -1. A first row that lacks the numbers of the others is a header in any language. */
function headerIn(rows: readonly CsvRow[]): number {
  // One word alone on a line may be a name, such as "Player 1", or "Team" further down.
  const rateAt = ({ cells }: CsvRow, at: number): number =>
    cells.length === 1 && (at > 1 || /\d/.test(cells[0] ?? '')) ? 0 : rate(cells);
  const ratings = rows.slice(0, TOP_ROWS).map(rateAt);
  if (Math.max(0, ...ratings) > 0) return ratings.lastIndexOf(Math.max(...ratings));

  const at = Math.max(rows.findIndex(isWide), 0);
  const [first = [], ...rest] = sampleOf(rows.slice(at));
  const isValue = (cell = ''): boolean => cell !== '' && kindOf(cell) !== 'text';
  const heads = (cell: string, column: number): boolean =>
    cell !== '' && rest.every((cells) => isValue(cells[column]));
  return first.length > 1 && rest.length > 0 && !first.some(isValue) && first.some(heads) ? at : -1;
}

/** A comma makes columns only under a header or beside numbers, since it also stands in names. */
function asTable(text: string, delimiter: Delimiter): CsvRow[] | null {
  const { rows: all, openQuote } = parseCsv(text, delimiter);
  // A rule under a header, as a chat draws it.
  const rows = all.filter(({ cells }) => /[^\s|:+-]/.test(cells.join('')));
  const wide = rows.filter(isWide);
  if (openQuote || wide.length === 0) return null;
  const header = rows[headerIn(rows)];
  if (delimiter === '\t' || (header && isWide(header))) return rows;
  if (wide.length * 2 < rows.length) return null;
  const hasValues = ({ cells }: CsvRow): boolean =>
    cells.some((cell) => cell.trim() !== '' && kindOf(cell.trim()) !== 'text');
  return delimiter !== ',' || mostly(wide, hasValues) ? rows : null;
}

export function parseList(text: string): ParsedSheet {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? { line: at + 1, cells: [line] } : []));
  for (const delimiter of ['\t', ';', '|', ',', null] as const) {
    const rows = delimiter ? asTable(text, delimiter) : lines;
    if (!rows) continue;
    const at = headerIn(rows);
    return { header: rows[at] ?? null, rows: rows.slice(at + 1), delimiter, cutOff: false };
  }
  return { header: null, rows: [], delimiter: null, cutOff: false };
}

/** A club or a town is the same for several people. A name is one person's. */
function mayBeNames(sample: readonly string[][], column: number): boolean {
  const values = valuesIn(sample, column);
  return new Set(values).size === values.length;
}

/**
 * Which columns hold the names. With several that could, they are taken for partners only where
 * `arePartners` says so: the second may as well be a surname or a club. Otherwise none is chosen.
 */
export function listColumns(
  table: ParsedSheet,
  arePartners: (columns: readonly string[][]) => boolean,
): ColumnMapping {
  if (widthOf(table) === 1 && !mapColumns(ENTRANTS, table.header?.cells ?? []).some(Boolean)) {
    return ['Name'];
  }
  const fitted = fitColumns(ENTRANTS, table);
  if (missingFields(ENTRANTS, fitted).length === 0) return fitted;
  const sample = sampleOf(table.rows);
  const [first, ...others] = textColumns(table).filter((column) => !fitted[column]);
  const hasPairs = mostly(valuesIn(sample, first ?? -1), (cell) => /[&+/＆]/.test(cell));
  const partners = hasPairs ? [] : others.filter((column) => mayBeNames(sample, column));
  const found = first === undefined ? [] : [first, ...partners];
  const isSure = found.length === 1 || arePartners(found.map((column) => valuesIn(sample, column)));
  return fitted.map((id, column) => {
    const seat = isSure ? found.indexOf(column) + 1 : 0;
    return seat > 0 ? (found.length === 1 ? 'Name' : memberField(seat)) : id;
  });
}
