import { LIMITS } from '../../../core/limits.ts';
import { nameKey } from '../../../core/names.ts';
import type { PlannedChange } from '../../../records/changes.ts';
import {
  type ImportCounts,
  type ImportEffects,
  type ImportKind,
  noEffects,
} from '../../../records/import-log.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { type DateOrder, type DateQuestion, inferOrder } from '../dates.ts';
import { filledWidth } from '../header.ts';
import type { SheetLayout } from '../layouts.ts';
import { isTotal, wordsFor } from '../words.ts';
import type { ImportContext } from './context.ts';
import type { ImportJob, ImportOptions } from './job.ts';
import { missingColumns, surplusColumns } from './mapping.ts';
import type { ParsedSheet, SlicedWork } from './parsed-sheet.ts';
import type { ImportWrites } from './plan-changes.ts';
import { importChanges } from './plan-changes.ts';
import { planEntrants } from './plan-entrants.ts';
import { planMatches } from './plan-matches.ts';
import { planPlayers } from './plan-players.ts';
import { planTournaments } from './plan-tournaments.ts';
import type { RowProblemCode } from './problems.ts';
import { type ImportedPerson, PlayerResolver, type Suggestion } from './resolve-players.ts';
import { PlannedRow } from './row.ts';

/** What the preview shows is what the commit writes: both are this. */
export interface ImportPlan {
  table: ParsedSheet;
  layout: SheetLayout;
  /** The tournament that it goes into. */
  target: TournamentView | undefined;
  /** The options that some row needed, for want of a value of its own. */
  assumed: ImportJob['assumed'];
  /** Empty while a column or the tournament is missing. */
  rows: PlannedRow[];
  counts: ImportCounts;
  needsTournament: boolean;
  /** The dates can be read in more than one way. It stays once it is answered. */
  dateQuestion: DateQuestion | null;
  /** Whether every question is answered, so that it can be committed. */
  ready: boolean;
  /** The different values of the Event column. */
  events: string[];
  newPlayers: ImportedPerson[];
  matchedPlayers: ImportedPerson[];
  suggestions: Suggestion[];
  traces: ImportEffects;
  writes: ImportWrites;
  /** What committing it writes. None, if the file is here already. */
  changes: PlannedChange[];
  /** The matches whose logs it needs and was not given. It has to be made again with them. */
  unread: string[];
}

const PLANNERS: Record<ImportKind, (job: ImportJob) => SlicedWork<void>> = {
  players: planPlayers,
  tournaments: planTournaments,
  entrants: planEntrants,
  matches: planMatches,
};

/** What can be said of a row whatever the kind of file. */
function screen(
  row: PlannedRow,
  { header, rows, delimiter, cutOff }: ParsedSheet,
  event: string,
): void {
  const { cells } = row.source;
  const [first = ''] = cells.flatMap((cell) => cell.trim() || []);
  const huge = cells.findIndex(({ length }) => length > LIMITS.cellLength);
  const flag = (code: RowProblemCode, column: number): void => {
    row.problems.push({ code, column, details: [] });
  };
  if (
    header &&
    cells.every((cell, column) => cell.trim() === (header.cells[column]?.trim() ?? ''))
  ) {
    row.skipped = 'header';
  } else if (isTotal(first) && !row.isExported) {
    row.skipped = 'total';
  } else if (huge >= 0) {
    flag('hugeCell', huge);
  } else if (header && delimiter && filledWidth(row.source) > header.cells.length) {
    flag('extraCells', filledWidth(row.source) - 1);
  } else if (cutOff && row.source === rows.at(-1)) {
    flag('cutOff', cells.length - 1);
  } else if (event && nameKey(row.text('Event')) !== nameKey(event)) {
    row.skipped = 'otherEvent';
  } else if (
    cells.some((cell) => cell.includes('#')) &&
    !cells.some((cell) => row.isBye(cell.trim()))
  ) {
    // A bye has no opponent for its formulas to look up, and is passed over later.
    row.failCellErrors();
  }
}

function* orderOfDates(
  rows: readonly PlannedRow[],
  { header }: ParsedSheet,
): SlicedWork<DateOrder | DateQuestion> {
  const texts = new Set(rows.map((row) => row.text('Date') || row.text('Member since')));
  // 26/06/14 begins with its year only in a file from Japan.
  const top = [header, ...rows.slice(0, 20).map(({ source }) => source)];
  const japanese = top.some((row) => /[ぁ-ヶ一-鿿]/.test(`${row?.cells}`));
  return yield* inferOrder(texts, japanese ? ['dmy', 'mdy', 'ymd'] : ['dmy', 'mdy']);
}

function countsOf(rows: readonly PlannedRow[]): ImportCounts {
  const skipped = rows.filter(({ verdict }) => verdict === 'skip').length;
  const failed = rows.filter(({ verdict }) => verdict === 'fail').length;
  return { imported: rows.length - skipped - failed, skipped, failed };
}

export function* planImport(
  table: ParsedSheet,
  options: ImportOptions,
  context: ImportContext,
): SlicedWork<ImportPlan> {
  const { club, games } = context;
  const { kind } = options.layout;
  const chosen = club.tournaments.get(options.tournament);
  const takesTournament = kind === 'matches' || kind === 'entrants';
  const target = takesTournament && !chosen?.deleted ? chosen : undefined;
  const missing = missingColumns(options.layout, options.columns);
  const needsTournament = kind === 'entrants' && !target;

  const columnOf = new Map(options.columns.flatMap((id, column) => (id ? [[id, column]] : [])));
  const surplus = surplusColumns(options.layout, table.header?.cells ?? [], options.columns);
  const rows: PlannedRow[] = [];
  for (const source of missing.length > 0 || needsTournament ? [] : table.rows) {
    const row = new PlannedRow(source, columnOf, options.answers);
    screen(row, table, options.event);
    const column = surplus.find((one) => source.cells[one]?.trim());
    if (row.isSound && column !== undefined) {
      row.failUnlessConfirmed('surplus', { code: 'surplus', column, details: [] });
    }
    rows.push(row);
    yield;
  }
  const open = rows.filter(({ isSound }) => isSound);
  const inferred = yield* orderOfDates(open, table);
  const dateQuestion = typeof inferred === 'string' ? null : inferred;
  const job: ImportJob = {
    ...context,
    options,
    rows: open,
    people: new PlayerResolver(context, options),
    order: typeof inferred === 'string' ? inferred : (options.order ?? 'dmy'),
    gameWords: wordsFor(Object.fromEntries(games.map(({ id, title }) => [id, `${title}|${id}`]))),
    target,
    assumed: new Set(),
    traces: noEffects(),
    unread: new Set(),
    written: { matches: [], edits: [], tournaments: [] },
  };
  yield* PLANNERS[kind](job);

  const { suggestions, named } = job.people;
  const changed = [...named].filter((person) => person.changed);
  const newPlayers = changed.filter(({ isNew }) => isNew);
  const traces = { ...job.traces, ...job.people.traces(), players: newPlayers.map(({ id }) => id) };
  const writes = { ...job.written, players: changed.flatMap(({ member }) => member.records) };
  const counts = countsOf(rows);
  const inEvents = rows.filter(({ skipped }) => skipped !== 'header' && skipped !== 'total');
  return {
    table,
    layout: options.layout,
    target,
    assumed: job.assumed,
    rows,
    counts,
    needsTournament,
    dateQuestion,
    ready: rows.length > 0 && (!dateQuestion || options.order !== null),
    events: [...new Set(inEvents.map((row) => row.text('Event')))].filter(Boolean),
    newPlayers,
    matchedPlayers: [...named].filter(({ isNew }) => !isNew),
    suggestions,
    traces,
    writes,
    changes: importChanges(job, counts, traces, writes),
    unread: [...job.unread],
  };
}
