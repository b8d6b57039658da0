import { dequal } from 'dequal';
import { getField } from '../../../core/content.ts';
import { hashId } from '../../../core/ids.ts';
import { nameKey } from '../../../core/names.ts';
import { heldIds, undoneIds } from '../../../records/import-log.ts';
import {
  amendSettings,
  inSequence,
  mark,
  newTournament,
  startTournament,
  type TournamentCommand,
} from '../../../tournaments/commands.ts';
import { addEntrants } from '../../../tournaments/entries.ts';
import { HEAT_SIZES } from '../../../tournaments/heats/settings.ts';
import { contextIn } from '../../../tournaments/in-club.ts';
import {
  BOUNDS,
  defaultSettings,
  isIndividual,
  type TournamentSettings,
} from '../../../tournaments/settings.ts';
import { tournamentState } from '../../../tournaments/state.ts';
import {
  type Lineup,
  mapTournamentPlayers,
  mergeTournament,
  type Tournament,
  type TournamentEvent,
  withChanges,
} from '../../../tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../tournaments/view.ts';
import { makeDate } from '../dates.ts';
import { ID, LOG_CELLS, logField, PLAYER_IDS, upTo } from '../fields.ts';
import { rulesIn, type SheetGame } from '../game-sheet.ts';
import { parseLineups } from '../lineup.ts';
import { parseLogCells } from '../tournament-log.ts';
import { FORMAT_WORDS, TOURNAMENT_STATUS_WORDS, YES_NO } from '../words.ts';
import { amendTarget, assume, gameFor, type ImportJob, type ImportTeam } from './job.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import { checkEntrantSize } from './plan-entrants.ts';
import type { PlannedRow } from './row.ts';
import { acceptTeams, entrantOf, findTeams, lineupOf, refuseRow, teamKey } from './teams.ts';

const LOG_FIELDS = upTo(LOG_CELLS).map(logField);

type GivenSettings = Pick<
  TournamentSettings,
  'name' | 'date' | 'format' | 'rounds' | 'courts' | 'rated'
>;

function readSettings(
  job: ImportJob,
  row: PlannedRow,
  { shape }: SheetGame,
): GivenSettings | undefined {
  const name = row.name('Name');
  const format = row.word('Format', FORMAT_WORDS) ?? row.fail('Format', 'missing');
  if (format === 'heats' && shape.sides.max < HEAT_SIZES.min) {
    const others = FORMAT_WORDS.all.filter((word) => word !== FORMAT_WORDS.write(format));
    return row.fail('Format', 'badWord', ...others);
  }
  const date = makeDate(row.date('Date', job.dateIn)?.day ?? assume(job, 'day'));
  const rounds = row.count('Rounds', BOUNDS.rounds) ?? null;
  const courts = row.count('Courts', BOUNDS.courts) ?? null;
  const rated = row.word('Rated', YES_NO) !== 'no';
  return name && format ? { name, format, date, rounds, courts, rated } : undefined;
}

function run(
  job: ImportJob,
  row: PlannedRow,
  log: Tournament,
  commands: TournamentCommand[],
): Tournament | undefined {
  const view = foldTournament(
    log,
    job.club.tournaments.get(log.id)?.context ?? contextIn(job.club, log, rulesIn(job.games)),
  );
  const decision = inSequence(...commands)(view);
  return decision.ok ? withChanges(log, decision.value, job.now) : refuseRow(row, decision.code);
}

interface DescribedTournament {
  id: string;
  game: SheetGame;
  given: GivenSettings;
  teams: ImportTeam[];
}

function fromColumns(
  job: ImportJob,
  row: PlannedRow,
  { id, game, given, teams }: DescribedTournament,
): Tournament | undefined {
  const wanted = row.word('Status', TOURNAMENT_STATUS_WORDS) ?? 'planned';
  // With nobody in it there is no draw, so it waits for its entrants or its matches.
  const status = teams.length > 0 || wanted === 'archived' ? wanted : 'planned';
  if (row.text('Status')) row.show('Status', TOURNAMENT_STATUS_WORDS.write(status));
  const starts = status !== 'planned' && teams.length > 0;
  const settings = defaultSettings({ ...given, options: game.rules.defaultOptions });
  return run(job, row, newTournament(id, game.id, settings, job.now), [
    (view) => addEntrants(view, teams.map(entrantOf)),
    ...(starts ? [startTournament] : []),
    ...(starts && status !== 'running' ? [mark('ended')] : []),
    ...(status === 'archived' ? [mark('archived')] : []),
  ]);
}

function parseLog({ games }: ImportJob, row: PlannedRow): ReturnType<typeof parseLogCells> {
  return parseLogCells(
    LOG_FIELDS.map((field) => row.text(field)),
    rulesIn(games),
  );
}

/** The exported log, with this club's ids for its players and with what was edited in the row. */
function fromLog(
  job: ImportJob,
  row: PlannedRow,
  { id, given, teams }: DescribedTournament,
): Tournament | undefined {
  const parsed = parseLog(job, row);
  if (!parsed.ok) return row.fail(logField(1), parsed.code === 'newer' ? 'newerLog' : 'badLog');
  const exported = tournamentState(parsed.value).entrants.flatMap(({ players }) => players);
  const found = teams.flatMap((team) => lineupOf(team).players);
  if (
    parsed.value.id !== id ||
    `${exported}` !== `${row.ids(PLAYER_IDS)}` ||
    found.length !== exported.length
  ) {
    return row.fail(logField(1), 'badLog');
  }
  const log = mapTournamentPlayers(
    parsed.value,
    (player) => found[exported.indexOf(player)] ?? player,
  );
  const stored = job.club.tournaments.get(id);
  const merged = mergeTournament(stored?.log, log);
  // An edit that an earlier import of this file made is not made again over a later one.
  const { settings } = tournamentState(log);
  const edits = Object.entries(given).filter(([name, value]) => {
    const sets = (event: TournamentEvent): boolean =>
      event.type === 'amended' && getField(event.settings, name) === value;
    return value !== getField(settings, name) && !stored?.log.events.some(sets);
  });
  return run(job, row, merged, [
    ...(stored?.deleted ? [mark('restored')] : []),
    (view) => amendSettings(view, Object.fromEntries(edits)),
  ]);
}

const keyOf = (game: string, name: string, date: string): string =>
  `${game} ${date} ${nameKey(name)}`;

function readEntrants(
  job: ImportJob,
  row: PlannedRow,
  { game, given }: ListedEntrant,
): ImportTeam[] | undefined {
  const field = 'Entrants';
  // A comma here may part entrants as well as partners, and quotation marks keep a name whole.
  const split = (name: string): string[] =>
    row.isExported || name.includes(',') || row.text(field).includes('"')
      ? [name]
      : job.pairs.lineup(name).players;
  const written = parseLineups(row.text(field)).map(({ name, players }) => ({
    ...{ name, field, fields: [] },
    players: players.flatMap(split),
  }));
  for (const { players } of hasLog(row) ? [] : written) {
    checkEntrantSize(
      row,
      field,
      players.length,
      game,
      given.format !== undefined && isIndividual(given.format),
    );
  }
  return findTeams(job, row, written);
}

const hasLog = (row: PlannedRow): boolean => row.isExported && row.text(logField(1)) !== '';

/** A sound row, and the tournament here that it is by its id, or by its name and date. */
interface ListedEntrant extends Omit<DescribedTournament, 'teams'> {
  row: PlannedRow;
  stored: TournamentView | undefined;
}

function* listRows(job: ImportJob): SlicedWork<ListedEntrant[]> {
  const known = job.club.tournaments;
  const undone = undoneIds(job.imports, 'tournaments');
  const isFree = (id: string): boolean => undone.has(id) && known.get(id)?.deleted === true;
  const live = [...known.values()].filter(({ deleted }) => !deleted);
  const present = new Map(
    live.map((view) => [keyOf(view.game, view.settings.name, view.settings.date), view]),
  );
  const listed: ListedEntrant[] = [];
  for (const row of job.rows) {
    yield;
    const game = gameFor(job, row);
    const given = readSettings(job, row, game);
    const [exportedId] = row.ids(ID);
    if (!given || !row.isSound) continue;
    // Without the day that stands in for a missing date, or tomorrow the row would be new again.
    let id = exportedId ?? hashId(keyOf(game.id, given.name, row.text('Date') && given.date));
    while (!hasLog(row) && isFree(id)) id = hashId(id);
    const byName = exportedId ? undefined : present.get(keyOf(game.id, given.name, given.date));
    listed.push({
      row,
      id,
      game,
      given,
      stored: (isFree(id) ? undefined : known.get(id)) ?? byName,
    });
    const names = parseLineups(row.text('Entrants')).flatMap(({ players }) => players);
    const ids = row.ids(PLAYER_IDS);
    if (ids.length !== names.length) continue;
    for (const [seat, name] of names.entries()) job.people.expect(name, ids[seat] ?? '');
  }
  return listed;
}

/** Whether it is the same entrants' tournament on the same day, under whatever name. */
function isRenamedIn({ game, given, teams }: DescribedTournament, view: TournamentView): boolean {
  const field = (lineups: readonly Lineup[]): string[] =>
    lineups.map(({ players }) => teamKey(view, players)).sort();
  const { date, format } = view.settings;
  return (
    dequal([view.game, date, format], [game.id, given.date, given.format]) &&
    dequal(field(view.entrants), field(teams.map(lineupOf)))
  );
}

/** Notes that the file holds a tournament that is here, and writes what it adds to that. */
function update(job: ImportJob, row: PlannedRow, stored: TournamentView, log = stored.log): void {
  job.traces.heldTournaments.push(stored.id);
  row.updates = log.events.length > stored.log.events.length;
  if (!row.updates) {
    row.skipped = 'known';
    return;
  }
  // An export's events are those of the phone that wrote it, and no undo here may retract them.
  const exported = parseLog(job, row);
  amendTarget(job, exported.ok ? mergeTournament(stored.log, exported.value) : stored.log, log);
}

export function* planTournaments(job: ImportJob): SlicedWork<void> {
  const listed = yield* listRows(job);
  const imported = heldIds(job.imports, 'tournaments');
  const unlisted = new Set(job.club.tournaments.values());
  for (const { stored } of listed) if (stored) unlisted.delete(stored);
  const coming = new Set<string>();

  for (const [position, one] of listed.entries()) {
    yield position / listed.length;
    const { row, id, stored } = one;
    if (coming.has(id)) row.skipped = 'repeated';
    else if (stored?.deleted) row.skipped = 'deleted';
    else if (stored && !hasLog(row)) update(job, row, stored);
    const teams = row.isSound && readEntrants(job, row, one);
    if (!teams) continue;

    const described = { ...one, teams };
    const renamed = [...(row.isExported || teams.length === 0 ? [] : unlisted)].find(
      (view) => imported.has(view.id) && !view.deleted && isRenamedIn(described, view),
    );
    const former =
      renamed && row.ask('renamed', true, { name: renamed.settings.name }) ? renamed : undefined;
    const log = former
      ? run(job, row, former.log, [(view) => amendSettings(view, { name: one.given.name })])
      : (hasLog(row) ? fromLog : fromColumns)(job, row, described);
    if (!log || !row.isSound) continue;
    coming.add(id);
    const here = stored ?? former;
    if (here) {
      unlisted.delete(here);
      update(job, row, here, log);
    } else {
      job.written.tournaments.push(log);
      job.traces.tournaments.push(id);
    }
    if (row.isSound) acceptTeams(job, teams);
  }
}
