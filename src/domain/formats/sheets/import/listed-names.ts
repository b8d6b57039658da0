// The names in a row of a list of players or entrants.
import { LIMITS } from '../../../core/limits.ts';
import { memberField, upTo } from '../fields.ts';
import type { PairReader } from '../pairs.ts';
import { BULLET } from '../words.ts';
import type { PlannedRow } from './row.ts';
import { type WrittenTeam, writtenTeam } from './teams.ts';

const SEATS = upTo(LIMITS.playersPerSide).map(memberField);

/** "1. Aino" is Aino, unless the club has somebody of that very name. */
export function dropNumbering(row: PlannedRow, knows: (name: string) => boolean): void {
  for (const field of row.isExported ? [] : ['Name', 'First name', 'Team', memberField(1)]) {
    const text = row.text(field);
    if (BULLET.test(text) && !knows(text)) row.reword(field, text.replace(BULLET, ''));
  }
}

export function fullName(row: PlannedRow): string {
  return `${row.text('First name')} ${row.text('Name')}`.trim();
}

export function writtenEntrant({ pairs }: { pairs: PairReader }, row: PlannedRow): WrittenTeam {
  dropNumbering(row, pairs.knows);
  const hasNames = row.fieldAmong('Name', 'First name', ...SEATS) !== null;
  const written = writtenTeam({ pairs }, row, hasNames ? 'Name' : 'Team', SEATS);
  if (row.text('First name')) written.players = [fullName(row)];
  if (hasNames) written.name = row.text('Team') || written.name;
  return written;
}
