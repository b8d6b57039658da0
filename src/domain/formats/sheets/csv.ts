export const DELIMITERS = [',', ';', '\t', '|'] as const;

export type Delimiter = (typeof DELIMITERS)[number];

export interface Row {
  /** The line of the file on which it begins, or its row in a workbook. From 1. */
  line: number;
  cells: string[];
  /** The column of a quotation mark that is never closed. */
  openQuote?: number;
}

/** Numbers are written as numbers, and text so that a spreadsheet keeps it as text. */
export type Cell = string | number | null;

const LINE_END = /\r*\n|\r/y;
const LINE_ENDS = /\r*\n|\r/g;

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

function closingQuote(text: string, from: number): number {
  let quote = text.indexOf('"', from);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

/**
 * RFC 4180, and what people type besides: mixed line ends, spaces around quotes, and quotes inside
 * a cell. A stray quote spoils its own row and swallows no others. Empty rows are left out.
 */
export function* parseCsv(text: string, delimiter: Delimiter): Generator<Row> {
  const plain = new RegExp(`[^${delimiter}\\r\\n]*`, 'y');
  const plainFrom = (start: number): string => {
    plain.lastIndex = start;
    return plain.exec(text)?.[0] ?? '';
  };

  for (let [at, line] = [0, 1]; at < text.length; line += 1) {
    const row: Row = { line, cells: [] };
    for (; ; at += 1) {
      let cell = plainFrom(at);
      let end = at + cell.length;
      if (cell.trimStart()[0] === '"') {
        const start = at + cell.indexOf('"') + 1;
        const close = closingQuote(text, start);
        const after = close < 0 ? null : plainFrom(close + 1);
        if (after?.trim() === '') {
          cell = text.slice(start, close).replaceAll('""', '"');
          end = close + 1 + after.length;
          line += cell.match(LINE_ENDS)?.length ?? 0;
        } else if (cell.split('"').length % 2 === 0) {
          row.openQuote ??= row.cells.length;
        }
      }
      row.cells.push(cell);
      at = end;
      if (text[at] !== delimiter) break;
    }
    LINE_END.lastIndex = at;
    at += LINE_END.exec(text)?.[0].length ?? 0;
    // Backticks come with a table that was copied from a message.
    if (row.cells.some((cell) => /[^\s`]/.test(cell))) yield row;
  }
}

/**
 * With a byte order mark, without which Excel reads UTF-8 as its own code page, and without a
 * `sep=` line, which makes it ignore the mark. Semicolons go with decimal commas.
 */
export function makeCsv(rows: readonly (readonly Cell[])[], delimiter: ',' | ';'): string {
  const write = (cell: Cell): string => {
    if (typeof cell === 'number') return `${cell}`.replace('.', delimiter === ';' ? ',' : '.');
    const text = asText(cell ?? '');
    // Any separator is quoted, or an Excel that splits on another could find a formula after it.
    return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(delimiter)}\r\n`).join('')}`;
}
