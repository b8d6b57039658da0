// A column that is not read can turn doubles into singles, or a whole season into today's games.
import { kindOfColumn, looksLikeScores, mostly, sampleOf, valuesIn } from '../cell-kinds.ts';
import { parseDate } from '../dates.ts';
import { SET_FIELDS, wordKey } from '../fields.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { holdsNames } from './fit-columns.ts';
import { type ColumnMapping, columnsWhere, surplusColumns } from './mapping.ts';
import type { ParsedSheet } from './parsed-sheet.ts';

const TELLING =
  /partner|teammate|player|pelaaja|joueur|spieler|offen[sc]|defen[sc]|forfeit|walkover|cancel|deleted|^(is)?(draw|tie|void|valid)$/;
/** Somebody who is at a match without playing in it. */
const BYSTANDER =
  /referee|umpire|judge|scorer|witness|submit|by$|tuomari|arbitre|schiedsrichter|審判/;
const COUNTER =
  /^(week|wk|season|day|night|session|game|match|viikko|semaine|woche)(no|nr|number|id)?$/;

const isTime = (cell: string): boolean => /^[0-2]\d:[0-5]\d/.test(cell);
const isDayAndMonth = (cell: string): boolean =>
  /\p{L}/u.test(cell) && cell.length < 30 && parseDate(`${cell} 2024`, 'dmy') !== null;

/** Those that hold further players, the only scores or the only dates. */
export function tellingColumns(
  layout: SheetLayout,
  columns: ColumnMapping,
  table: ParsedSheet,
  hasScores: boolean,
): number[] {
  const [sample, header] = [sampleOf(table.rows), table.header?.cells ?? []];
  const naming = columnsWhere(columns, holdsNames);
  const names = new Set(naming.flatMap((column) => valuesIn(sample, column)));
  const surplus = surplusColumns(layout, header, columns);
  const isTelling = (column: number): boolean => {
    const [kind, values] = [kindOfColumn(sample, column), valuesIn(sample, column)];
    const key = wordKey(header[column] ?? '');
    if (values.every(isTime) || BYSTANDER.test(key) || COUNTER.test(key)) return false;
    if (kind === 'date' || mostly(values, isDayAndMonth)) return !columns.includes('Date');
    // Beside a column for each set, it may be the one that decides.
    if (kind === 'scores') return !hasScores || SET_FIELDS.some((id) => columns.includes(id));
    if (kind === 'number') return !hasScores && looksLikeScores(sample, column);
    const isNamed = TELLING.test(key) || (key === '' && naming.includes(column - 1));
    const filled = sample.filter((cells) => cells[column]);
    return mostly(filled, (cells) => {
      const cell = cells[column] ?? '';
      return (isNamed || names.has(cell)) && !naming.some((at) => cells[at]?.includes(cell));
    });
  };
  return columns.flatMap((id, column) =>
    !id && !surplus.includes(column) && isTelling(column) ? column : [],
  );
}
