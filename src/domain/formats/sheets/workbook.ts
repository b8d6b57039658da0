import type { CsvRow } from './csv.ts';
import { shownMoment } from './workbook-xml.ts';

export interface Worksheet {
  name: string;
  rows: CsvRow[];
}

/** As the text that a CSV file would hold, so that one reader serves both. */
function cellText(value: unknown): string {
  if (!(value instanceof Date)) return `${value ?? ''}`;
  if (Number.isNaN(+value)) return '#VALUE!';
  // A workbook has no time zone. Its times are fractions of a day, and a little off.
  return shownMoment(new Date(Math.round(+value / 1000) * 1000).toISOString());
}

/** Without the empty rows, and without the sheets that have no others. */
export function worksheetsOf(
  sheets: readonly { sheet: string; data: readonly (readonly unknown[])[] }[],
): Worksheet[] {
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((values, index) =>
        values.some((value) => `${value ?? ''}`.trim() !== '')
          ? { line: index + 1, cells: values.map(cellText) }
          : [],
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
}
