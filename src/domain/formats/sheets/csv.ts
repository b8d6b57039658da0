import Papa from 'papaparse';
import { LIMITS } from '../../core/limits.ts';

export const DELIMITERS = [',', ';', '\t', '|'] as const;

export type Delimiter = (typeof DELIMITERS)[number];

export interface CsvRow {
  /** The line of the file on which it begins, or its row in a workbook. From 1. */
  line: number;
  cells: string[];
}

/** Numbers are written as numbers, and text so that a spreadsheet keeps it as text. */
export type CsvCell = string | number | null;

/** Also after apostrophes, so that a name that itself begins with `'=` comes back as it was. */
const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

export function asText(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** Undoes `asText`, and the `="007"` by which other programs do the same. */
export function fromText(cell: string): string {
  if (cell[0] === "'" && FORMULA.test(cell)) return cell.slice(1);
  return cell[0] === '=' ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : cell;
}

const countLineEnds = (text: string): number => text.split('\n').length - 1;

/**
 * Papa Parse takes one kind of line end, takes a quotation mark after a space for text, and leaves
 * a byte order mark out of its positions.
 */
function normalise(text: string, delimiter: Delimiter): string {
  // Bounded, since millions of quotation marks in one cell would overflow the stack.
  const cell = `"[^"]*(?:""[^"]*){0,${LIMITS.cellLength}}"`;
  const quoted = new RegExp(`(^|[\\n${delimiter}]) *(${cell}) *`, 'g');
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(quoted, '$1$2');
}

export interface ParsedCsv {
  /** Without the empty ones. */
  rows: CsvRow[];
  /** The line of a quotation mark that is not closed at its cell's end. The rows stop before it. */
  openQuote?: number;
}

export function parseCsv(whole: string, delimiter: Delimiter, maxRows = Infinity): ParsedCsv {
  const text = normalise(whole, delimiter);
  const parsed: ParsedCsv = { rows: [] };
  let [start, line] = [0, 1];
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors: [error], meta: { cursor } }, parser) {
      if (error) parsed.openQuote = line + countLineEnds(text.slice(start, error.index));
      // Backticks come with a table that was copied from a message.
      else if (cells.some((cell) => /[^\s`]/.test(cell))) parsed.rows.push({ line, cells });
      if (error || parsed.rows.length === maxRows) parser.abort();
      line += countLineEnds(text.slice(start, cursor));
      start = cursor;
    },
  });
  return parsed;
}

/**
 * With a byte order mark, without which Excel reads UTF-8 as its own code page, and without a
 * `sep=` line, which makes it ignore the mark. Semicolons go with decimal commas.
 */
export function makeCsv(rows: readonly (readonly CsvCell[])[], delimiter: ',' | ';'): string {
  const write = (cell: CsvCell): string => {
    if (typeof cell === 'number') return `${cell}`.replace('.', delimiter === ';' ? ',' : '.');
    const text = asText(cell ?? '');
    // Any separator is quoted, or an Excel that splits on another could find a formula after it.
    return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(delimiter)}\r\n`).join('')}`;
}
