import { seedOf } from '../../../club/club.ts';
import { K_BOUNDS, RATING_BOUNDS } from '../../../club/limits.ts';
import { listedStatus, statusChanges } from '../../../club/listed-status.ts';
import { type SettingChange, settingsOf } from '../../../club/settings.ts';
import { isDealt } from '../../../core/player.ts';
import { appendEvents, newRecord } from '../../../core/record.ts';
import { addTo } from '../../../records/import-sources.ts';
import { momentOf } from '../dates.ts';
import { CLUB_K, CLUB_START, ID, seedField } from '../fields.ts';
import { parseRating } from '../numbers.ts';
import { PLAYER_STATUS_WORDS } from '../words.ts';
import { gameFor, type ImportJob } from './job.ts';
import { fullName, tidyList } from './listed-names.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import { fitSeeds, type RatingTarget, setRanked, setSeed } from './ratings.ts';
import type { ImportedPerson } from './resolve-players.ts';
import type { PlannedRow } from './row.ts';

interface RowRatings {
  /** Starting ratings, by game. */
  seeds: Map<string, number>;
  /** The game of a row that has a rating for one game only. */
  game?: string;
  /** From exported rankings. */
  ranked?: Omit<RatingTarget, 'person'>;
}

function readRatings(
  job: ImportJob,
  row: PlannedRow,
  person: ImportedPerson | undefined,
): RowRatings {
  const read = (field: string): number | undefined => row.count(field, RATING_BOUNDS, parseRating);
  const seeds = new Map<string, number>();
  // The first exports counted rated games only, and had no column for that.
  const counted = row.fieldAmong('Rated games', 'Games') ?? '';
  const games = row.isExported ? row.count(counted, { min: 0, max: 1_000_000 }) : undefined;
  // A member's present rating already holds their games, which must not count twice.
  const takesRating = !person || (games ? job.people.cameByExport(person) : person.isNew);
  const [start, rating] = [read('Starting rating'), takesRating ? read('Rating') : undefined];
  const general = start ?? rating;
  const game = general !== undefined || games ? gameFor(job, row).id : undefined;
  for (const { id, title } of job.games) {
    const seed = read(seedField(title)) ?? (id === game ? general : undefined);
    if (seed !== undefined) seeds.set(id, seed);
  }
  if (!games || !game || !person || rating === undefined) return { seeds, game };
  const likeliest = start ?? seedOf(person.member, game) ?? job.club.settings.start;
  return { seeds: new Map(), game, ranked: { rating, games, start: likeliest } };
}

function backdate(person: ImportedPerson, at: number): void {
  const [created, ...later] = person.member.records[0]?.events ?? [];
  if (created?.type !== 'created' || !later.every(isDealt) || at > created.at) return;
  const { id: _id, at: _at, position: _position, ...opening } = created;
  const { id, events } = newRecord(person.id, opening, at);
  person.member.records = [{ id, events: [...events, ...later] }];
}

/** The first row that differs from the club's settings changes them. */
function takeSettings(job: ImportJob, k: number | undefined, start: number | undefined): void {
  const { club, traces, written } = job;
  const write = (change: SettingChange): void => {
    written.club = appendEvents(written.club ?? club.settingsLog, [change], job.now);
    job.club = { ...club, settings: settingsOf(written.club) };
  };
  if (k !== undefined && k !== club.settings.k && !traces.k) {
    traces.k = { before: club.settings.k, after: k };
    write({ type: 'kSet', k });
  }
  if (start !== undefined && start !== club.settings.start && !traces.start) {
    traces.start = { before: club.settings.start, after: start };
    write({ type: 'startSet', rating: start });
  }
}

type RankedRow = RatingTarget & { row: PlannedRow };

/** `ranked` gathers the rows of exported rankings by game, since they are worked out together. */
function planRow(
  job: ImportJob,
  row: PlannedRow,
  seen: Set<string>,
  ranked: Map<string, RankedRow[]>,
): void {
  const { people, traces } = job;
  const [text, nameField] = [fullName(row), row.fieldAmong('Name', 'First name') ?? ''];
  if (row.isBye(text)) row.skipped = 'bye';
  const status = row.word('Status', PLAYER_STATUS_WORDS);
  const since = row.date('Member since', job.dateIn);
  const [k, start] = [
    row.count(CLUB_K, K_BOUNDS),
    row.count(CLUB_START, RATING_BOUNDS, parseRating),
  ];
  if (row.skipped) return;
  const found = people.find(text, row.ids(ID)[0], status === 'deleted');
  const person = found.ok ? found.value : row.fail(nameField, found.code, text);
  const ratings = readRatings(job, row, person);
  if (!person || !row.isSound) return;

  const { member, isNew } = person;
  row.show(nameField, member.name);
  const isFirst = !seen.has(member.id);
  const key = row.text('Game') && ratings.game ? `${member.id} ${ratings.game}` : member.id;
  if (seen.has(key)) {
    row.skipped = 'repeated';
    return;
  }
  seen.add(member.id).add(key);
  people.accept(person);
  takeSettings(job, k, start);
  if (!isNew && isFirst) traces.heldPlayers.push(member.id);
  if (isNew && since) backdate(person, Math.max(0, momentOf(since, job.zoneAt)));
  let changes = [...ratings.seeds].filter(([game, seed]) =>
    setSeed(job, person, game, seed),
  ).length;
  const before = listedStatus(member);
  if (status && status !== before && isFirst) {
    for (const change of statusChanges(member, status)) people.change(person, change);
    traces.statuses.push({ player: member.id, before, after: status });
    changes += 1;
  }
  if (ratings.game && ratings.ranked)
    addTo(ranked, ratings.game, { ...ratings.ranked, person, row });
  row.updates = !isNew;
  if (!isNew && changes === 0) row.skipped = 'known';
}

export function* planPlayers(job: ImportJob): SlicedWork<void> {
  const [seen, ranked] = [new Set<string>(), new Map<string, RankedRow[]>()];
  tidyList(job.rows, job.pairs.knows);
  for (const row of job.rows.filter(({ isExported }) => isExported)) {
    // In a list of players, a name beside an id is that player's new name.
    job.people.expect(fullName(row), row.ids(ID)[0] ?? '', true);
  }
  for (const [position, row] of job.rows.entries()) {
    planRow(job, row, seen, ranked);
    yield position / job.rows.length;
  }
  for (const [game, rows] of ranked) {
    const seeds = yield* fitSeeds(job.club, game, rows);
    for (const [at, { row, ...target }] of rows.entries()) {
      if (setRanked(job, game, target, seeds[at] ?? target.start)) row.skipped = null;
    }
  }
}
