// People write a date, or a game's number, on its first row only. Merged cells are saved that way too.
import type { ImportOptions } from './options.ts';
import type { ParsedSheet } from './parsed-sheet.ts';

/** What says which game a row belongs to, in a file with several rows for each. */
export const GROUP_FIELDS = ['Game', 'Event', 'Date', 'Time', 'Week', 'Round', 'Table', 'Match'];

/**
 * Whether the rows without a date are likelier to have that of the row above than to be today's.
 * Null where no such row stands under one with a date.
 */
function suggestsFilling({ rows }: ParsedSheet, column: number): boolean | null {
  const dated = rows.map(({ cells }) => Boolean(cells[column]?.trim()));
  const [first, last] = [dated.indexOf(true), dated.lastIndexOf(true)];
  const blank = dated.indexOf(false, first);
  if (first < 0 || blank < 0) return null;
  return blank < last || dated.length - blank > blank - first;
}

export interface FillDown {
  /** Those whose blank cells take the value above. */
  fields: string[];
  /** Whether dates do. Null where that makes no difference, or is not the user's to choose. */
  fillsDates: boolean | null;
}

export function fillDownFor(
  table: ParsedSheet,
  { layout, columns, fillsDates }: ImportOptions,
): FillDown {
  if (layout.shape === 'rows') {
    return { fields: GROUP_FIELDS.filter((id) => columns.includes(id)), fillsDates: null };
  }
  const suggested =
    layout.kind === 'matches' ? suggestsFilling(table, columns.indexOf('Date')) : null;
  const fills = suggested === null ? null : (fillsDates ?? suggested);
  return { fields: fills ? ['Date'] : [], fillsDates: fills };
}
