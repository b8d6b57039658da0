import { hashId } from '../../core/ids.ts';
import { nameKey } from '../../core/names.ts';
import { makeDate } from '../../formats/sheets/dates.ts';
import { parseLineups } from '../../formats/sheets/lineup.ts';
import {
  amend,
  type Command,
  inSequence,
  mark,
  newTournament,
  start,
} from '../../tournaments/commands.ts';
import { addEntrants } from '../../tournaments/entries.ts';
import { surroundingsIn } from '../../tournaments/in-club.ts';
import { planOf } from '../../tournaments/plan.ts';
import { BOUNDS, defaultSettings, type Settings } from '../../tournaments/settings.ts';
import {
  mapTournamentPlayers,
  mergeTournament,
  type Tournament,
  withChanges,
} from '../../tournaments/tournament.ts';
import { foldTournament } from '../../tournaments/view.ts';
import { ID, LOG_CELLS, logField, PLAYER_IDS, upTo } from '../fields.ts';
import { rulesIn, type SheetGame } from '../game-sheet.ts';
import { undoneIds } from '../import-log.ts';
import { parseLogCells } from '../tournament-log.ts';
import { FORMAT_WORDS, TOURNAMENT_STATUSES, YES_NO } from '../words.ts';
import { assume, gameFor, type Job, type Team } from './job.ts';
import { checkEntrantSize } from './plan-entrants.ts';
import type { PlannedRow } from './row.ts';
import type { Work } from './table.ts';
import { acceptTeams, findTeams, lineupOf, refuseRow } from './teams.ts';

const LOG_FIELDS = upTo(LOG_CELLS).map(logField);

type Given = Pick<Settings, 'name' | 'date' | 'format' | 'rounds' | 'courts' | 'rated'>;

function readSettings(job: Job, row: PlannedRow): Given | undefined {
  const name = row.name('Name');
  const format = row.word('Format', FORMAT_WORDS) ?? row.fail('Format', 'missing');
  const date = makeDate(row.date('Date', job.order)?.day ?? assume(job, 'day'));
  const rounds = row.count('Rounds', BOUNDS.rounds) ?? null;
  const courts = row.count('Courts', BOUNDS.courts) ?? null;
  const rated = row.word('Rated', YES_NO) !== 'no';
  return name && format ? { name, format, date, rounds, courts, rated } : undefined;
}

function run(
  job: Job,
  row: PlannedRow,
  log: Tournament,
  commands: Command[],
): Tournament | undefined {
  const view = foldTournament(log, surroundingsIn(job.club, log, rulesIn(job.games)));
  const decision = inSequence(...commands)(view);
  return decision.ok ? withChanges(log, decision.value, job.now) : refuseRow(row, decision.code);
}

interface Described {
  id: string;
  game: SheetGame;
  given: Given;
  teams: Team[];
}

function fromColumns(
  job: Job,
  row: PlannedRow,
  { id, game, given, teams }: Described,
): Tournament | undefined {
  const wanted = row.word('Status', TOURNAMENT_STATUSES) ?? 'planned';
  // With nobody in it there is no draw, so it waits for its entrants or its matches.
  const status = teams.length > 0 || wanted === 'archived' ? wanted : 'planned';
  if (row.text('Status')) row.show('Status', TOURNAMENT_STATUSES.write(status));
  const starts = status !== 'planned' && teams.length > 0;
  const settings = defaultSettings({ ...given, options: game.rules.defaultOptions });
  return run(job, row, newTournament(id, game.id, settings, job.now), [
    (view) => addEntrants(view, teams.map(lineupOf)),
    ...(starts ? [start] : []),
    ...(starts && status !== 'running' ? [mark('ended')] : []),
    ...(status === 'archived' ? [mark('archived')] : []),
  ]);
}

/** The exported log, with this club's ids for its players and with what was edited in the row. */
function fromLog(
  job: Job,
  row: PlannedRow,
  { id, given, teams }: Described,
): Tournament | undefined {
  const parsed = parseLogCells(
    LOG_FIELDS.map((field) => row.text(field)),
    rulesIn(job.games),
  );
  if (!parsed.ok) return row.fail(logField(1), parsed.code === 'newer' ? 'newerLog' : 'badLog');
  const exported = planOf(parsed.value).entrants.flatMap(({ players }) => players);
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
  const undone = job.club.tournaments.get(id)?.log;
  return run(job, row, mergeTournament(undone, log), [
    ...(undone ? [mark('restored')] : []),
    (view) => amend(view, given),
  ]);
}

const keyOf = (game: string, name: string, date: string): string =>
  `${game} ${date} ${nameKey(name)}`;

export function* planTournaments(job: Job): Work<void> {
  const known = job.club.tournaments;
  const undone = undoneIds(job.imports, 'tournaments');
  const isFree = (id: string): boolean => undone.has(id) && known.get(id)?.deleted === true;
  const live = [...known.values()].filter(({ deleted }) => !deleted);
  const present = new Set(
    live.map(({ game, settings }) => keyOf(game, settings.name, settings.date)),
  );
  const coming = new Set<string>();

  for (const [position, row] of job.rows.entries()) {
    yield position / job.rows.length;
    const [game, given] = [gameFor(job, row), readSettings(job, row)];
    const [exportedId] = row.ids(ID);
    if (!given || !row.isSound) continue;
    const hasLog = exportedId !== undefined && row.text(logField(1)) !== '';
    // Without the day that stands in for a missing date, or tomorrow the row would be new again.
    let id = exportedId ?? hashId(keyOf(game.id, given.name, row.text('Date') && given.date));
    while (!hasLog && isFree(id)) id = hashId(id);

    if (coming.has(id)) row.skipped = 'repeated';
    else if (known.has(id) && !isFree(id))
      row.skipped = known.get(id)?.deleted ? 'deleted' : 'known';
    else if (!exportedId && present.has(keyOf(game.id, given.name, given.date)))
      row.skipped = 'known';
    if (row.skipped) continue;

    const field = 'Entrants';
    const written = parseLineups(row.text(field)).map((lineup) => ({
      ...lineup,
      field,
      fields: [],
    }));
    for (const { players } of hasLog ? [] : written) {
      checkEntrantSize(row, field, players.length, game, given.format === 'rotating');
    }
    const teams = findTeams(job, row, written);
    const log = teams && (hasLog ? fromLog : fromColumns)(job, row, { id, game, given, teams });
    if (!log || !row.isSound) continue;
    coming.add(id);
    acceptTeams(job, teams);
    job.written.tournaments.push(log);
    job.traces.tournaments.push(id);
  }
}
