import type { Row } from './csv.ts';

export interface Worksheet {
  name: string;
  rows: Row[];
}

/** As the text that a CSV file would hold, so that one reader serves both. */
function cellText(value: unknown): string {
  if (!(value instanceof Date)) return `${value ?? ''}`;
  if (Number.isNaN(+value)) return '#VALUE!';
  // A workbook has no time zone. Its times are fractions of a day, and a little off.
  const text = new Date(Math.round(+value / 1000) * 1000).toISOString();
  const [date, time] = [text.slice(0, 10), text.slice(11, 19)];
  // A time of day on its own falls on the day from which the workbook counts.
  if (date < '1904-01-02') return time;
  return time === '00:00:00' ? date : `${date} ${time}`;
}

/** Without the empty rows, and without the sheets that have no others. */
export function worksheetsOf(
  sheets: readonly { sheet: string; data: readonly (readonly unknown[])[] }[],
): Worksheet[] {
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
        .filter(({ cells }) => cells.some((cell) => cell.trim() !== '')),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** Retypes a sheet's failed formulas as ones that gave text, such as "#REF!". */
export function errorsAsText(xml: string): string {
  return xml.replace(/(\st=["'])e(?=["'][^<>]*>)/g, '$1str');
}
