import { countBy, maxBy } from 'es-toolkit';
import { nameKey } from '../../../core/names.ts';
import { kindOfColumn, mostly, sampleOf, valuesIn } from '../cell-kinds.ts';
import {
  ID,
  RESULT_CELL,
  SCORES,
  SET_FIELDS,
  scoreField,
  sideField,
  vocabulary,
} from '../fields.ts';
import { ANY_COUNT, parseCount } from '../numbers.ts';
import { parseScoreCell } from '../score-cell.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { fitColumns, holdsNames, holdsScores, suggestColumns, textColumns } from './fit-columns.ts';
import { type ColumnMapping, columnsWhere, missingFields, ratingOf } from './mapping.ts';
import type { ParsedSheet } from './parsed-sheet.ts';
import { tellingColumns } from './unread-columns.ts';

/** Why the user has to say how a file is read before it can be imported. */
export type ReadingDoubt =
  /** No shape fits, or several do. */
  | { code: 'shape' }
  /** They are not read, but look as if they would change the results. */
  | { code: 'unused'; columns: number[] };

export interface LayoutGuess {
  layout: SheetLayout | undefined;
  columns: ColumnMapping;
  doubt: ReadingDoubt | null;
}

interface Candidate {
  layout: SheetLayout;
  columns: ColumnMapping;
  rating: number;
  isComplete: boolean;
}

type Sample = readonly string[][];

/** What a header says of the rows under it. */
const signOf = vocabulary([
  [
    'meeting',
    'opponent|opponents|versus|vs|winner|loser|round|rnd|table|court|match|match id|game id|game no|game number|week|vastustaja|voittaja|kierros|pöytä|kenttä|ottelu|adversaire|vainqueur|tour|ronde|gegner|sieger|runde|tisch|対戦相手|勝者|回戦|試合',
  ],
  ['partner', 'partner|partners|pari|partenaire'],
  [
    'result',
    'score|scores|points|pts|points for|points against|result|outcome|won|win|pisteet|tulos|résultat|punkte|ergebnis|得点|点数|結果|勝敗',
  ],
  ['career', 'games|wins|win rate|elo|elo rating|rating|starting rating|seed|seeding|member since'],
] as const);

/** Whether a third of the names come again, with something else beside them. */
function repeatsNames({ rows }: ParsedSheet, columns: ColumnMapping): boolean {
  const people = columnsWhere(columns, (id) => /^Player \d/.test(id));
  // The rankings have a row for each of a player's games, and entrants one for each event.
  const naming = columnsWhere(
    columns,
    (id) =>
      /^(Name|First name|Event|Fifty ID)$/.test(id) ||
      (id === 'Team' && people.length === 0) ||
      (id === 'Game' && columns.includes('Games')),
  );
  const lines = new Map(rows.slice(0, 2_000).map(({ cells }) => [`${cells.map(nameKey)}`, cells]));
  const names = [...lines.values()].flatMap((cells) => {
    const keyOf = (column: number): string => nameKey(cells[column] ?? '');
    const own = naming.map(keyOf).join('');
    const seated = people.map(keyOf).filter(Boolean);
    return people.length > 0 ? seated.map((name) => name + own) : own || [];
  });
  return (names.length - new Set(names).size) * 3 >= Math.max(names.length, 4);
}

/** Results that have a row for each player have a Name column too, and are no list of players. */
function looksLikeResults(table: ParsedSheet, { layout, columns }: Candidate): boolean {
  if (columns.includes('Format')) return false;
  // Nothing but its cells says that such a file is a list, and a list has each name once.
  const names = table.header ? [] : valuesIn(sampleOf(table.rows), columns.indexOf('Name'));
  if (new Set(names).size * 3 < names.length * 2) return true;
  const signs = new Set(table.header?.cells.map(signOf));
  return (
    signs.has('meeting') ||
    (signs.has('partner') && layout.kind !== 'entrants') ||
    (signs.has('result') && !signs.has('career')) ||
    repeatsNames(table, columns)
  );
}

/** How many scores a row has, in columns of their own or in one cell. 0 for none. */
function scoreCount(columns: ColumnMapping, sample: Sample): number {
  const own = columnsWhere(columns, (id) => /^Score \d/.test(id)).length;
  const together = columnsWhere(columns, (id) => [SCORES, RESULT_CELL, ...SET_FIELDS].includes(id));
  const cells = together.flatMap((column) => valuesIn(sample, column));
  return own || Math.max(0, ...cells.map((cell) => parseScoreCell(cell, 999)?.[0]?.length ?? 0));
}

/** Whether the Winner column names one of the row's players, and so perhaps no team. */
function hasLoneWinners(columns: ColumnMapping, sample: Sample): boolean {
  const [winner, seats] = [columns.indexOf('Winner'), columnsWhere(columns, holdsNames)];
  return sample.some((cells) => cells[winner] && seats.some((at) => cells[at] === cells[winner]));
}

/** Whether the cells bear out what the header suggests. */
function suits({ layout: { shape }, columns }: Candidate, sample: Sample): boolean {
  // In a table of standings, Won and Lost are counts beside a name. Ids in a log have no such name.
  const isNumber = (column: number): boolean => kindOfColumn(sample, column) === 'number';
  const hasOtherNames = columns.some((id, at) => !id && kindOfColumn(sample, at) === 'text');
  if (shape === 'winners' && hasOtherNames && columnsWhere(columns, holdsNames).some(isNumber))
    return false;
  if (shape === 'seats') {
    const seats = columnsWhere(columns, (id) => id.startsWith('Player')).length;
    const teams = scoreCount(columns, sample);
    return teams > 0 ? seats > teams && seats % teams === 0 : !hasLoneWinners(columns, sample);
  }
  if (shape === 'lists') {
    const lists = valuesIn(sample, columns.indexOf('Players'));
    const hasResult = scoreCount(columns, sample) > 1 || !columns.some(holdsScores);
    return hasResult && mostly(lists, (cell) => /[^\p{L}\p{N}]/u.test(cell));
  }
  if (shape !== 'rows' || columns.includes(sideField(2))) return true;
  // A date alone does not say where one game ends and the next begins.
  const keys = columnsWhere(columns, (id) => /^(Match|Table|Group|Round|Time)$/.test(id));
  const filled = sample.filter((cells) => keys.some((column) => cells[column]));
  const sizes = Object.values(
    countBy(
      filled,
      (cells) =>
        ` ${keys.map((column) => parseCount(cells[column] ?? '', ANY_COUNT) ?? cells[column])}`,
    ),
  );
  return filled.length > 0 && sizes.length * 3 <= sample.length * 2;
}

function doubtAbout(best: Candidate, table: ParsedSheet): ReadingDoubt | null {
  const { layout, columns } = best;
  if (columns.includes(ID)) return null;
  const sample = sampleOf(table.rows);
  // Four players and a winner may be one game of four, or doubles that name one of the winners.
  const sides = columnsWhere(columns, (id) => /^Side \d+$/.test(id));
  const mayBeDoubles =
    layout.shape !== 'winners' &&
    sides.length === 4 &&
    !columns.some((id) => holdsScores(id) || id?.startsWith('Place')) &&
    sample.every((cells) => sides.every((column) => cells[column]));
  if (mayBeDoubles) return { code: 'shape' };
  const unused = tellingColumns(layout, columns, table, scoreCount(columns, sample) > 0);
  return unused.length > 0 ? { code: 'unused', columns: unused } : null;
}

/** Of two layouts that suit a file equally well, the earlier is taken. */
export function guessLayout(table: ParsedSheet, layouts: readonly SheetLayout[]): LayoutGuess {
  const sample = sampleOf(table.rows);
  const candidates = layouts.map((layout): Candidate => {
    const columns = fitColumns(layout, table);
    const isComplete = missingFields(layout, columns).length === 0;
    return { layout, columns, isComplete, rating: ratingOf(layout, columns) };
  });
  const top = (among: Candidate[], bonus = (_: Candidate): number => 0): Candidate | undefined =>
    maxBy(
      among.filter(({ rating }) => rating > 0),
      (one) => one.rating + bonus(one),
    );
  const results = candidates.filter(({ layout }) => layout.kind === 'matches');
  const list = top(candidates.filter(({ layout }) => layout.kind !== 'matches'));
  const isList = list && !looksLikeResults(table, list);
  // Fifty's exports of throws have players and points too, and are no results.
  const isExport = table.header?.cells.includes(ID);
  const fitting = results.filter(
    (one) => one.isComplete && suits(one, sample) && (!isExport || one.columns.includes(ID)),
  );
  // Numbered players are sides, unless there are too few scores for that.
  const best = top(fitting, ({ layout }) => (layout.shape === 'seats' ? 0.5 : 0));
  const nearest = top(results);
  // A game's own layout with one header amiss is not some other shape.
  const isOwnAmiss =
    nearest?.layout.own && !nearest.isComplete && nearest.rating >= (best?.rating ?? 0);

  if (best && !isOwnAmiss && (!isList || best.rating > list.rating)) {
    return { ...best, doubt: doubtAbout(best, table) };
  }
  if (isList && (list.isComplete || list.rating > (nearest?.rating ?? 0))) {
    return { ...list, doubt: null };
  }
  const grid = results.find(({ layout }) => layout.shape === 'grid');
  const isGrid =
    grid &&
    table.header &&
    textColumns(table).length === 0 &&
    suggestColumns(grid.layout, table).includes(scoreField(2));
  const likeliest = isGrid ? grid : nearest && nearest.rating > 1 ? nearest : undefined;
  return { layout: likeliest?.layout, columns: likeliest?.columns ?? [], doubt: { code: 'shape' } };
}
