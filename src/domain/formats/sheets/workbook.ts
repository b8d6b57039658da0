import type { CsvRow } from './csv.ts';
import { cellText } from './workbook-cell.ts';

export interface Worksheet {
  name: string;
  hidden: boolean;
  /** Without the empty ones, and all of one width. */
  rows: CsvRow[];
}

/** A row as a workbook stores it. */
export interface StoredRow {
  /** From 0. */
  index: number;
  values: readonly unknown[];
}

/** `span` counts the cells up to the last row and column with a value. Null when it passes `room`. */
export async function worksheetRows(
  stored: AsyncIterable<StoredRow>,
  room: number,
): Promise<{ rows: CsvRow[]; span: number } | null> {
  const rows: CsvRow[] = [];
  let [height, width] = [0, 0];
  for await (const { index, values } of stored) {
    const filled = values.findLastIndex((value) => `${value ?? ''}`.trim() !== '') + 1;
    if (filled === 0) continue;
    [height, width] = [Math.max(height, index + 1), Math.max(width, filled)];
    if (height * width > room) return null;
    rows.push({ line: index + 1, cells: values.slice(0, filled).map(cellText) });
  }
  for (const { cells } of rows) while (cells.length < width) cells.push('');
  return { rows, span: height * width };
}

/** Those that have rows, with the hidden ones last. */
export function offeredWorksheets(sheets: readonly Worksheet[]): Worksheet[] {
  return sheets.filter(({ rows }) => rows.length > 0).sort((a, b) => +a.hidden - +b.hidden);
}

/** Those of the offered ones that may be opened unasked. A hidden one is often an old copy. */
export function preferredWorksheets(offered: readonly Worksheet[]): readonly Worksheet[] {
  return offered.filter(({ hidden }) => !hidden);
}
