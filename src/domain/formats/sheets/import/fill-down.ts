// People write a date, or a game's number, on its first row only. Merged cells are saved that way too.
import { ID, RESULT_CELL } from '../fields.ts';
import type { ImportOptions } from './options.ts';
import type { ParsedSheet } from './parsed-sheet.ts';
import type { PlannedRow } from './row.ts';

/** What says which game a row belongs to, in a file with several rows for each. */
export const GROUP_FIELDS = [
  'Game',
  'Event',
  'Date',
  'Time',
  'Week',
  'Round',
  'Group',
  'Table',
  'Match',
];

/** Whether blank dates are those above. Null where none stands under a date, or there is no choice. */
export function fillsDatesIn({ rows }: ParsedSheet, options: ImportOptions): boolean | null {
  const { layout, columns, fillsDates } = options;
  if (layout.kind !== 'matches' || layout.shape === 'rows' || columns.includes(ID)) return null;
  const dated = rows.map(({ cells }) => Boolean(cells[columns.indexOf('Date')]?.trim()));
  const first = dated.indexOf(true);
  return first >= 0 && dated.includes(false, first) ? (fillsDates ?? true) : null;
}

/** For a file with several rows a match. */
export function fillGroup(row: PlannedRow, above: PlannedRow): void {
  // A blank team is the one above only within a match, and for somebody who is named.
  const goesOn = GROUP_FIELDS.every((id) => [above.text(id), ''].includes(row.text(id)));
  const isUnnumbered = ['Match', 'Table'].every((id) => row.text(id) === '');
  const isPartner =
    isUnnumbered || ['Score 1', 'Place 1', RESULT_CELL].every((id) => !row.text(id));
  row.inherit(
    above,
    goesOn && isPartner && row.text('Side 1') ? [...GROUP_FIELDS, 'Team'] : GROUP_FIELDS,
  );
}
