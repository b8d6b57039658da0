import { memoize } from 'es-toolkit';
import type { PlannedChange } from '../../../records/changes.ts';
import {
  type ImportCounts,
  type ImportEffects,
  type ImportKind,
  noEffects,
} from '../../../records/import-log.ts';
import { isIndividual } from '../../../tournaments/settings.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { type DateOrder, type DateQuestion, inferOrder, parseDate } from '../dates.ts';
import { type PairQuestion, PairReader } from '../pairs.ts';
import { parseScoreCell } from '../score-cell.ts';
import type { SheetLayout } from '../sheet-layout.ts';
import { wordsFor } from '../words.ts';
import type { ImportContext } from './context.ts';
import { fillsDatesIn } from './fill-down.ts';
import { holdsNames } from './fit-columns.ts';
import type { ImportJob } from './job.ts';
import { missingFields } from './mapping.ts';
import type { ImportOptions } from './options.ts';
import type { ParsedSheet, SlicedWork } from './parsed-sheet.ts';
import type { ImportWrites } from './plan-changes.ts';
import { importChanges } from './plan-changes.ts';
import { planEntrants } from './plan-entrants.ts';
import { planMatches } from './plan-matches.ts';
import { planPlayers } from './plan-players.ts';
import { planTournaments } from './plan-tournaments.ts';
import { type ImportedPerson, PlayerResolver, type Suggestion } from './resolve-players.ts';
import type { PlannedRow } from './row.ts';
import { screenRows } from './screen-rows.ts';

/** What the preview shows is what the commit writes: both are this. */
export interface ImportPlan {
  table: ParsedSheet;
  layout: SheetLayout;
  /** The tournament that it goes into. */
  target: TournamentView | undefined;
  /** The options that some row needed, for want of a value of its own. */
  assumed: ImportJob['assumed'];
  notes: ImportJob['notes'];
  pairs: PairQuestion[];
  /** Whether blank dates are those above. Null where there are none. */
  fillsDates: boolean | null;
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

/** The rows of one match count as one. */
function countsOf(all: readonly PlannedRow[]): ImportCounts {
  const rows = all.filter(({ lead }) => !lead);
  const skipped = rows.filter(({ verdict }) => verdict === 'skip').length;
  const failed = rows.filter(({ verdict }) => verdict === 'fail').length;
  return { imported: rows.length - skipped - failed, skipped, failed };
}

function pairReaderFor(
  { rows }: ParsedSheet,
  { layout, columns, pairs, game }: ImportOptions,
  people: PlayerResolver,
  { games }: ImportContext,
  target: TournamentView | undefined,
): PairReader {
  const naming = columns.flatMap((id, column) => (holdsNames(id) || id === 'Name' ? column : []));
  const played = columns.includes('Game') ? undefined : (target?.game ?? game);
  const players = games.find(({ id }) => id === played)?.shape.players.min ?? 1;
  const hasSeats = columns.some((id) => /player \d|^Partner/i.test(id ?? ''));
  return new PairReader({
    sides: () => rows.map(({ cells }) => naming.flatMap((column) => cells[column]?.trim() || [])),
    knows: (name) => people.isMember(name),
    inTeams:
      players > 1 &&
      !hasSeats &&
      layout.shape !== 'rows' &&
      layout.shape !== 'lists' &&
      !(target && isIndividual(target.settings.format)),
    answers: pairs,
  });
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
  const isComplete = missingFields(options.layout, options.columns).length === 0;
  const needsTournament = kind === 'entrants' && !target;
  const fillsDates = fillsDatesIn(table, options);
  const rows =
    isComplete && !needsTournament ? yield* screenRows(table, options, fillsDates === true) : [];
  const open = rows.filter(({ isSound, lead }) => isSound && !lead);
  const inferred = yield* orderOfDates(open, table);
  const dateQuestion = typeof inferred === 'string' ? null : inferred;
  const order = typeof inferred === 'string' ? inferred : (options.order ?? 'dmy');
  const people = new PlayerResolver(context, options);
  const job: ImportJob = {
    ...context,
    table,
    options,
    rows: open,
    people,
    pairs: pairReaderFor(table, options, people, context, target),
    notes: {},
    dateIn: memoize((text: string) => parseDate(text, order)),
    setsIn: memoize((text: string) => parseScoreCell(text, 999)),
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
    notes: job.notes,
    pairs: job.pairs.questions,
    fillsDates,
    rows,
    counts,
    needsTournament,
    dateQuestion,
    ready: rows.length > 0 && !options.doubt && (!dateQuestion || options.order !== null),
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
