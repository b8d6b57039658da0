import type { Bounds } from '../../../club/limits.ts';
import { nameKey } from '../../../core/names.ts';
import type { EntrantDraft } from '../../../tournaments/entrant-draft.ts';
import {
  checkEntrantList,
  type ListedLineup,
  makeEntrantList,
  type NamedLineup,
  type ReadList,
} from '../../../tournaments/entrant-list.ts';
import { kindOf } from '../cell-kinds.ts';
import { ENTRANTS } from '../layouts.ts';
import { parseCount } from '../numbers.ts';
import { type PairQuestion, PairReader } from '../pairs.ts';
import { BULLET, isByeWord, isTotal } from '../words.ts';
import { tidyList, writtenEntrant } from './listed-names.ts';
import { type ColumnMapping, columnsById, missingFields } from './mapping.ts';
import { headerKey, type ParsedSheet } from './parsed-sheet.ts';
import { listColumns, parseList } from './pasted-list.ts';
import { PlannedRow } from './row.ts';

/** A form's list of entrants, and how it was read. */
export interface EntrantText {
  table: ParsedSheet;
  columns: ColumnMapping;
  rows: PlannedRow[];
  pairs: PairQuestion[];
  /** The entrants before they are checked. */
  listed: ListedLineup[];
  /** Null until the user has said which columns hold the names. */
  list: ReadList | null;
}

export interface EntrantContext {
  /** How many players an entrant may have. */
  size: Bounds;
  /** Those who have entered already. */
  present?: readonly NamedLineup[];
  /** The club's names, which may hold the very signs that otherwise make a team. */
  members?: readonly string[];
}

const ONE_NAME = new Map([['Name', 0]]);

/** Reads "Aino", "Aino & Ben" or "Pinheads: Aino, Ben" on each line, or a table, as an import does. */
export function readEntrantText(
  { text, picked, reading = {} }: Pick<EntrantDraft, 'text' | 'picked' | 'reading'>,
  { size, present = [], members = [] }: EntrantContext,
): EntrantText {
  const table = parseList(text);
  const pickedNames = picked.flatMap(({ players }) => players);
  const known = new Set([...members, ...pickedNames].map(nameKey));
  const isKnown = (name: string): boolean => known.has(nameKey(name));
  const arePartners = (names: readonly string[][]): boolean =>
    (names.length === size.min && size.min > 1) ||
    (names.length <= size.max && names.flat().every(isKnown));
  const chosen = reading.header === headerKey(table) ? reading.columns : undefined;
  const columns = chosen ?? listColumns(table, arePartners);
  const pairs = new PairReader({
    sides: () =>
      table.rows.map(({ cells }) => cells.flatMap((cell) => cell.replace(BULLET, '').trim() || [])),
    knows: isKnown,
    inTeams: size.min > 1,
    answers: new Map(reading.pairs),
  });
  const byLine = new Map(picked.map((lineup) => [makeEntrantList([lineup]), lineup]));

  const lineupIn = (row: PlannedRow, line: string): NamedLineup => {
    const { name, players, field } = byLine.has(line)
      ? { ...(byLine.get(line) as NamedLineup), field: 'Name' }
      : writtenEntrant({ pairs }, row);
    // "Re: Ben" is a name, unless Ben is somebody who could be a team of one.
    const isName =
      name !== null && !row.text('Team') && players.length === 1 && !players.some(isKnown);
    const lineup = isName ? { name: null, players: [row.text(field)] } : { name, players };
    if (field === 'Name' && !row.text('First name')) row.show(field, makeEntrantList([lineup]));
    return lineup;
  };

  const columnOf = columnsById(columns);
  // A name that is typed or picked under a pasted table has no columns.
  const rows = table.rows.map(
    (source) =>
      new PlannedRow(source, source.cells.length === 1 && table.delimiter ? ONE_NAME : columnOf),
  );
  tidyList(rows, (line) => isKnown(line) || byLine.has(line));
  const listed: (ListedLineup & { seed: number })[] = [];
  for (const row of rows) {
    const { line, cells } = row.source;
    const filled = cells.flatMap((cell) => cell.trim() || []);
    if (`${cells}` === `${table.header?.cells}`) row.skipped = 'header';
    else if (table.delimiter && isTotal(filled[0] ?? '')) row.skipped = 'total';
    // A place that nobody has taken yet.
    const isVacant = filled.every((cell) =>
      table.delimiter ? kindOf(cell) === 'number' : /^\d+[.)]$/.test(cell),
    );
    if (row.skipped || isVacant) continue;
    const lineup = lineupIn(row, filled.join(' '));
    const seed = parseCount(row.text('Seed'), { min: 1, max: 9_999 }) ?? Infinity;
    if (table.header && lineup.players.length > 0 && lineup.players.every(isByeWord))
      row.skipped = 'bye';
    else listed.push({ ...lineup, line, text: filled.join(' '), seed });
  }
  listed.sort((a, b) => (a.seed === b.seed ? 0 : a.seed - b.seed));
  const isOpen = rows.length > 0 && missingFields(ENTRANTS, columns).length > 0;
  const list = isOpen ? null : checkEntrantList(listed, size, present, pickedNames);
  return { table, columns, rows, pairs: pairs.questions, listed, list };
}
