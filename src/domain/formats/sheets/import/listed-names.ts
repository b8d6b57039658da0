// The names in a row of a list of players or entrants.
import { LIMITS } from '../../../core/limits.ts';
import { mostly } from '../cell-kinds.ts';
import { memberField, upTo, vocabulary } from '../fields.ts';
import { PEOPLE, TEAMS } from '../header-words.ts';
import type { PairReader } from '../pairs.ts';
import { BULLET, isTotal } from '../words.ts';
import type { PlannedRow } from './row.ts';
import { type WrittenTeam, writtenTeam } from './teams.ts';

const SEATS = upTo(LIMITS.playersPerSide).map(memberField);

const NAME_FIELDS = ['Name', 'First name', 'Team', memberField(1)];
const BARE_NUMBER = /^(\d{1,3})\s+(?=\D)/;

const isHeading = vocabulary([[true, `name|entrants|reserves|waiting list|${PEOPLE}|${TEAMS}`]]);

/**
 * Takes the numbering off a list's names, and skips its titles and headings. Whatever the club has
 * as a name stays as it is.
 */
export function tidyList(rows: readonly PlannedRow[], knows: (name: string) => boolean): void {
  const fieldOf = (row: PlannedRow): string => NAME_FIELDS.find((field) => row.text(field)) ?? '';
  const texts = rows.map((row) => row.text(fieldOf(row)));
  // "3 Musketeers" is a name, unless it follows a 1 and a 2.
  const numbers = texts.flatMap((text) => BARE_NUMBER.exec(text)?.[1] ?? []);
  const counts = numbers.length > 1 && numbers.every((number, at) => Number(number) === at + 1);
  const marks = texts.map(
    (text) => (BULLET.exec(text) ?? (counts ? BARE_NUMBER.exec(text) : null))?.[0],
  );
  const first = mostly(marks, Boolean) ? marks.findIndex(Boolean) : 0;
  for (const [at, row] of rows.entries()) {
    const [text = '', mark] = [texts[at], marks[at]];
    if (row.isExported || knows(text)) continue;
    const isAlone = row.source.cells.filter((cell) => cell.trim()).length === 1;
    const isLabel =
      at < first || /[:：]$/.test(text) || isHeading(text) || isTotal(text.replace(/ ?\d+$/, ''));
    if (mark) row.reword(fieldOf(row), text.slice(mark.length));
    else if (isAlone && isLabel) row.skipped = 'header';
  }
}

export function fullName(row: PlannedRow): string {
  return `${row.text('First name')} ${row.text('Name')}`.trim();
}

export function writtenEntrant({ pairs }: { pairs: PairReader }, row: PlannedRow): WrittenTeam {
  const hasNames = row.fieldAmong('Name', 'First name', ...SEATS) !== null;
  const written = writtenTeam({ pairs }, row, hasNames ? 'Name' : 'Team', SEATS);
  if (row.text('First name')) written.players = [fullName(row)];
  if (hasNames) written.name = row.text('Team') || written.name;
  return written;
}
