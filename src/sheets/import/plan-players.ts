import { seedOf } from '../../club/club.ts';
import { K_BOUNDS, RATING_BOUNDS } from '../../club/limits.ts';
import type { PlayerChange, PlayerStatus } from '../../core/player.ts';
import { appendEvents } from '../../core/record.ts';
import { momentOf } from '../../formats/sheets/dates.ts';
import { parseRating } from '../../formats/sheets/numbers.ts';
import { CLUB_K, ID, seedField } from '../fields.ts';
import { PLAYER_STATUSES } from '../words.ts';
import { assume, type Job } from './job.ts';
import type { Person } from './people.ts';
import type { PlannedRow } from './row.ts';
import type { Work } from './table.ts';

/** The events that take a player from one status to another. */
export function statusChanges(from: PlayerStatus, to: PlayerStatus): PlayerChange[] {
  if (from === to) return [];
  if (to === 'deleted') return [{ type: 'deleted' }];
  const change: PlayerChange = { type: to === 'archived' ? 'archived' : 'reinstated' };
  return from === 'deleted' ? [{ type: 'restored' }, change] : [change];
}

export function fullName(row: PlannedRow): string {
  return `${row.text('First name')} ${row.text('Name')}`.trim();
}

function readSeeds(job: Job, row: PlannedRow, isNew: boolean): Map<string, number> {
  const read = (field: string): number | undefined => row.count(field, RATING_BOUNDS, parseRating);
  // A member's present rating already holds their games, which must not count twice.
  const general = read('Starting rating') ?? (isNew ? read('Rating') : undefined);
  const game = general === undefined ? null : assume(job, 'game');
  return new Map(
    job.games.flatMap(({ id, title }) => {
      const rating = read(seedField(title)) ?? (id === game ? general : undefined);
      return rating === undefined ? [] : [[id, rating]];
    }),
  );
}

function backdate(person: Person, at: number): void {
  const [created, ...later] = person.member.records[0]?.events ?? [];
  if (!created || later.length > 0 || at > created.at) return;
  person.member.records = [{ id: person.id, events: [{ ...created, at }] }];
}

function planRow(job: Job, row: PlannedRow, seen: Set<string>): void {
  const { people, traces, club } = job;
  const [text, nameField] = [fullName(row), row.fieldAmong('Name', 'First name') ?? ''];
  if (row.isBye(text)) row.skipped = 'bye';
  const status = row.word('Status', PLAYER_STATUSES);
  const since = row.date('Member since', job.order);
  const k = row.count(CLUB_K, K_BOUNDS);
  if (row.skipped) return;
  const found = people.find(text, row.ids(ID)[0], status === 'deleted');
  const person = found.ok ? found.value : row.fail(nameField, found.code, text);
  const seeds = readSeeds(job, row, person?.isNew ?? true);
  if (!person || !row.isSound) return;

  const { member, isNew } = person;
  row.show(nameField, member.name);
  if (seen.has(member.id)) {
    row.skipped = 'repeated';
    return;
  }
  seen.add(member.id);
  people.accept(person);
  if (isNew && since) backdate(person, Math.max(0, momentOf(since, job.zoneAt)));
  for (const [game, after] of seeds) {
    const before = seedOf(member, game);
    if (after === (before ?? club.settings.start)) continue;
    people.change(person, { type: 'seeded', game, rating: after });
    traces.seeds.push({ player: member.id, game, before, after });
  }
  if (status && status !== member.status) {
    for (const change of statusChanges(member.status, status)) people.change(person, change);
    traces.statuses.push({ player: member.id, before: member.status, after: status });
  }
  if (k !== undefined && k !== club.settings.k && !traces.k) {
    traces.k = { before: club.settings.k, after: k };
    job.written.club = appendEvents(club.settingsLog, [{ type: 'kSet', k }], job.now);
  }
  if (person.changed) row.updates = !isNew;
  else row.skipped = 'known';
}

export function* planPlayers(job: Job): Work<void> {
  const seen = new Set<string>();
  for (const [position, row] of job.rows.entries()) {
    planRow(job, row, seen);
    yield position / job.rows.length;
  }
}
