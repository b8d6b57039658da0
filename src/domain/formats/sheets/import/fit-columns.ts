// A header such as "Game" or "Score" means several things. The cells under it say which.

import { LIMITS } from '../../../core/limits.ts';
import {
  kindOf,
  kindOfColumn,
  looksLikeScores,
  mostly,
  sampleOf,
  valuesIn,
} from '../cell-kinds.ts';
import {
  memberField,
  RESULT_CELL,
  SCORES,
  SET_FIELDS,
  scoreField,
  sideField,
  wordKey,
} from '../fields.ts';
import { PARTNER } from '../header-words.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { SLOTS } from '../sheet-layout.ts';
import { BULLET, isTotal } from '../words.ts';
import { type ColumnMapping, columnsWhere, mapColumns, missingFields } from './mapping.ts';
import { type ParsedSheet, widthOf } from './parsed-sheet.ts';

type Columns = (string | null)[];

/** The columns that name players. */
export const holdsNames = (id: string | null): boolean =>
  /^(Side \d|Player|Partner|Opponent|Team$)/.test(id ?? '');

export const holdsScores = (id: string | null): boolean => /^(Score|Set)s?( |$)/.test(id ?? '');

const freeColumns = (columns: Columns, test: (column: number) => boolean): number[] =>
  columns.flatMap((id, column) => (!id && test(column) ? column : []));

function replace(columns: Columns, id: string, by: string | null): void {
  const column = columns.indexOf(id);
  if (column >= 0) columns[column] = by && columns.includes(by) ? null : by;
}

/** In "Away, Home, 50-37" the first score is that of the first column. */
function inColumnOrder(columns: Columns, header: readonly string[]): Columns {
  const [first = -1, second = -1] = [1, 2].map((side) =>
    columns.findIndex((id) => new RegExp(`^Side ${side}\\b`).test(id ?? '')),
  );
  const isNumbered = /^\D*2\D*$/.test(header[second] ?? '') && /1/.test(header[first] ?? '');
  if (second < 0 || second > first || isNumbered) return columns;
  return columns.map(
    (id) => id?.replace(/^Side ([12])\b/, (_, side) => sideField(3 - Number(side))) ?? null,
  );
}

const isPartnerWord = new RegExp(`^$|(${PARTNER}|with)$`.normalize('NFKD'));

/** A header that is merged over two columns leaves the second blank. Others call it Partner. */
function withPartners(columns: Columns, table: ParsedSheet): void {
  const sample = sampleOf(table.rows);
  const sides = columnsWhere(columns, (id) => /^Side \d+$/.test(id));
  const isPartner = (column: number): boolean =>
    columns[column] === null &&
    isPartnerWord.test(wordKey(table.header?.cells[column] ?? '')) &&
    kindOfColumn(sample, column) === 'text';
  if (!table.header || !sides.every((column) => isPartner(column + 1))) return;
  for (const first of sides) {
    const side = columns[first];
    for (
      let seat = 0;
      seat < LIMITS.playersPerSide && (seat === 0 || isPartner(first + seat));
      seat += 1
    ) {
      columns[first + seat] = `${side} player ${seat + 1}`;
    }
  }
}

function fitResults({ shape }: SheetLayout, table: ParsedSheet, columns: Columns): Columns {
  const sample = sampleOf(table.rows);
  const valuesOf = (id: string): string[] => valuesIn(sample, columns.indexOf(id));
  const hasDigit = (cell: string): boolean => /\p{Nd}/u.test(cell);
  if (mostly(valuesOf('Game'), hasDigit))
    replace(columns, 'Game', shape === 'rows' ? 'Match' : null);
  if (shape === 'rows') {
    const header = table.header?.cells ?? [];
    const match = header.findIndex((cell) => /^\s*match\s*#?\s*$/i.test(cell));
    if (match >= 0 && !columns.includes('Match')) columns[match] = 'Match';
    if (mostly(valuesOf(scoreField(1)), (cell) => kindOf(cell) === 'scores')) {
      replace(columns, scoreField(1), SCORES);
    }
  } else if (columns.includes(scoreField(1)) && columns.includes(scoreField(2))) {
    for (const id of [SCORES, RESULT_CELL, ...SET_FIELDS]) replace(columns, id, null);
  } else if (
    mostly(
      valuesOf(SCORES),
      (cell) => kindOf(cell) === 'number' && !(shape === 'lists' && cell.includes(',')),
    )
  ) {
    // One number may be either side's score, or the margin, so the user is asked.
    replace(columns, SCORES, null);
  }
  if (shape !== 'rows' && shape !== 'seats') withPartners(columns, table);
  const [dates, others] = freeColumns(columns, (at) => kindOfColumn(sample, at) === 'date');
  if (dates !== undefined && others === undefined && !columns.includes('Date')) {
    columns[dates] = 'Date';
  }
  // A whole moment under "Time" is a date.
  if (!columns.includes('Date') && kindOfColumn(sample, columns.indexOf('Time')) === 'date') {
    replace(columns, 'Time', 'Date');
  }
  return shape === 'scoreCell' ? inColumnOrder(columns, table.header?.cells ?? []) : columns;
}

/** A list without a header that Fifty knows has its names in its only column of text. */
function fitList(table: ParsedSheet, columns: Columns): Columns {
  if (columns.includes(memberField(2)) && !columns.includes(memberField(1))) {
    replace(columns, 'Name', memberField(1));
  }
  const [names, others] = columns.some(Boolean) ? [] : textColumns(table);
  if (names !== undefined && others === undefined) columns[names] = 'Name';
  return columns;
}

/** The columns that could hold names. */
export function textColumns(table: ParsedSheet): number[] {
  const sample = sampleOf(table.rows).map((cells) => cells.map((cell) => cell.replace(BULLET, '')));
  return Array.from({ length: widthOf(table) }, (_, column) => column).filter(
    (column) => kindOfColumn(sample, column) === 'text',
  );
}

export function fitColumns(layout: SheetLayout, table: ParsedSheet): ColumnMapping {
  const mapped = mapColumns(layout, table.header?.cells ?? []);
  const columns = Array.from({ length: widthOf(table) }, (_, column) => mapped[column] ?? null);
  if (layout.kind === 'matches') return fitResults(layout, table, columns);
  return layout.kind === 'tournaments' ? columns : fitList(table, columns);
}

/** Every column of scores is a player's, unless its header says that it is something else. */
function withPlayerColumns(table: ParsedSheet, columns: Columns): Columns {
  const sample = sampleOf(table.rows);
  const isPlayer = (column: number): boolean => {
    const header = table.header?.cells[column]?.trim() ?? '';
    const isOther =
      isTotal(header) || /^(#|(no|nr|nro|id|game|match|week|diff)\b\.?$|$)/i.test(header);
    return !isOther && looksLikeScores(sample, column);
  };
  const found = freeColumns(columns, isPlayer).slice(0, LIMITS.maxSides);
  return columns.map((id, column) =>
    found.includes(column) ? scoreField(found.indexOf(column) + 1) : id,
  );
}

/**
 * For a shape that the user has picked: where just as many columns of names, or of scores, are left
 * as it lacks, it gets them in order.
 */
export function suggestColumns(layout: SheetLayout, table: ParsedSheet): ColumnMapping {
  const columns = [...fitColumns(layout, table)];
  const { shape } = layout;
  if (!shape || missingFields(layout, columns).length === 0) return columns;
  const sample = sampleOf(table.rows);
  if (shape === 'grid') return withPlayerColumns(table, columns);
  // A side that has a column for each player needs none for the whole.
  const isTaken = (id: string): boolean =>
    columns.some((other) => other === id || other?.startsWith(`${id} player`));
  const lacking = SLOTS[shape].filter((id) => !isTaken(id) && id !== 'Partner');
  const kinds: [(id: string) => boolean, (column: number) => boolean][] = [
    [holdsNames, (column) => kindOfColumn(sample, column) === 'text'],
    [(id) => id === SCORES, (column) => kindOfColumn(sample, column) === 'scores'],
    [(id) => id !== SCORES && holdsScores(id), (column) => looksLikeScores(sample, column)],
  ];
  for (const [isSlot, suits] of kinds) {
    const [slots, found] = [lacking.filter(isSlot), freeColumns(columns, suits)];
    if (slots.length !== found.length) continue;
    for (const [at, column] of found.entries()) columns[column] = slots[at] ?? null;
  }
  return columns;
}
