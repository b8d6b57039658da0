// What a column holds, as far as its cells show it.
import { memoize } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { CsvRow } from './csv.ts';
import { parseDate } from './dates.ts';
import { parseScoreCell } from './score-cell.ts';
import { isPlaceholder } from './words.ts';

export type CellKind = 'number' | 'date' | 'scores' | 'contact' | 'text';

/** Enough to tell, however long the file. */
const SAMPLE_ROWS = 200;

export function kindOf(cell: string): CellKind {
  if (cell.length > 200) return 'text';
  if (
    /@.+\.|^https?:|^\+?[\d ()-]{7,}$/.test(cell) &&
    !isDate(cell) &&
    !parseScoreCell(cell, 999)
  ) {
    return 'contact';
  }
  if (/^[#(+-]?\p{Nd}+([.,]\p{Nd}+)?[.)．%]?$/u.test(cell)) return 'number';
  if (!/\p{Nd}/u.test(cell)) return 'text';
  if (isDate(cell)) return 'date';
  return parseScoreCell(cell, 999) ? 'scores' : 'text';
}

/** Without a year of four digits, 12-10-11 could as well be three scores. */
function isDate(cell: string): boolean {
  const isReadable = (parseDate(cell, 'dmy') ?? parseDate(cell, 'mdy')) !== null;
  return isReadable && /\d{4}|\d[./]\d+[./]\d|[a-z]{3}/i.test(cell);
}

/** Every layout is tried against it, so it is made once. */
export const sampleOf = memoizeOne((rows: readonly CsvRow[]): string[][] =>
  rows
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells.map((cell) => (isPlaceholder(cell.trim()) ? '' : cell.trim()))),
);

/** Without the blank ones. */
export function valuesIn(sample: readonly string[][], column: number): string[] {
  return sample.flatMap((cells) => cells[column] || []);
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

const kindsIn = memoizeOne((sample: readonly string[][]) =>
  memoize((column: number): CellKind | undefined => {
    const kinds = valuesIn(sample, column).map(kindOf);
    return [...new Set(kinds)].find((kind) => mostly(kinds, (other) => other === kind));
  }),
);

/** Undefined for a column that is blank, or of no one kind. */
export function kindOfColumn(sample: readonly string[][], column: number): CellKind | undefined {
  return kindsIn(sample)(column);
}

/** Small numbers that go up and down, as neither ids, rounds nor ratings do. */
export function looksLikeScores(sample: readonly string[][], column: number): boolean {
  const values = valuesIn(sample, column).map((cell) => Number.parseFloat(cell));
  const counts = (step: number): boolean =>
    values.length > 2 &&
    values.every((value, at) => at === 0 || value - (values[at - 1] ?? 0) === step);
  return (
    kindOfColumn(sample, column) === 'number' &&
    values.every((value) => !(value < 0 || value > 400)) &&
    !counts(1) &&
    !counts(-1)
  );
}
