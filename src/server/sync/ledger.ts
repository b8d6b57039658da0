import { setImmediate as giveWay } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import type { Kysely } from 'kysely';
import { settingsOf } from '../../domain/club/settings.ts';
import type { MatchSummary } from '../../domain/club/summary.ts';
import { cleanName } from '../../domain/core/names.ts';
import type { Merge } from '../../domain/records/changes.ts';
import { KIND_NAMES, type KindName, type RecordOf } from '../../domain/records/kinds.ts';
import type { Scorer } from '../../domain/records/sync/authors.ts';
import { keyOf, type RecordName } from '../../domain/records/sync/protocol.ts';
import type { ClubRow } from '../clubs/access.ts';
import { type Database, nowInSeconds, type Tables } from '../database/tables.ts';
import { newId } from '../ids.ts';
import { topicsOfCommit } from '../live/topics.ts';
import { Problem } from '../problem.ts';
import { type RecordRow, recordIn, rowFor } from './rows.ts';

/** Well below the number of values that either database takes in one statement. */
const ROWS_AT_ONCE = 500;

export async function readRows(
  db: Kysely<Tables>,
  clubId: string,
  names: readonly RecordName[],
): Promise<RecordRow[]> {
  const rows: RecordRow[] = [];
  for (const kind of KIND_NAMES) {
    const ids = new Set(names.flatMap((name) => (name.kind === kind ? name.id : [])));
    for (const some of chunk([...ids], ROWS_AT_ONCE)) {
      const query = db.selectFrom('record').selectAll().where('clubId', '=', clubId);
      rows.push(...(await query.where('kind', '=', kind).where('id', 'in', some).execute()));
    }
  }
  return rows;
}

/** A record as the transaction found it and as it leaves it, with who wrote it last. */
export interface Replaced {
  before: RecordRow | undefined;
  after: RecordRow;
  author: string;
}

/** One club's records, inside a transaction that no other writer of that club runs beside. */
export class Ledger {
  readonly now = nowInSeconds();
  readonly written: RecordName[] = [];
  readonly #rows = new Map<string, RecordRow | undefined>();
  /** By the record's key. */
  readonly replaced = new Map<string, Replaced>();

  constructor(
    readonly db: Kysely<Tables>,
    readonly club: ClubRow,
  ) {}

  /** `row` and `record` give what has been loaded. */
  async load(names: readonly RecordName[]): Promise<void> {
    const wanted = names.filter((name) => !this.#rows.has(keyOf(name)));
    for (const name of wanted) this.#rows.set(keyOf(name), undefined);
    for (const row of await readRows(this.db, this.club.id, wanted))
      this.#rows.set(keyOf(row), row);
  }

  row(name: RecordName): RecordRow | undefined {
    return this.#rows.get(keyOf(name));
  }

  record<K extends KindName>(kind: K, id: string): RecordOf<K> | undefined {
    const row = this.row({ kind, id });
    return row && recordIn({ kind, body: row.body });
  }

  /** Every record of a kind, or those that were written after a position. */
  async all<K extends KindName>(kind: K, after = 0): Promise<RecordOf<K>[]> {
    const query = this.db.selectFrom('record').select('body').where('clubId', '=', this.club.id);
    const rows = await query
      .where('kind', '=', kind)
      .$if(after > 0, (all) => all.where('position', '>', after))
      .execute();
    return rows.map(({ body }) => recordIn({ kind, body }));
  }

  /** Of every match, or of those of one tournament. */
  async summaries(tournament?: string): Promise<MatchSummary[]> {
    const query = this.db.selectFrom('record').select('summary').where('clubId', '=', this.club.id);
    const some = tournament
      ? query.where('tournament', '=', tournament)
      : query.where('kind', '=', 'match');
    return (await some.execute()).map(({ summary }) => JSON.parse(summary ?? '') as MatchSummary);
  }

  /** Stores each record whole, in place of what was there, as one change by a member's player. */
  async write(
    records: readonly Merge[],
    author: string,
    changeId = newId(),
    scorers?: ReadonlyMap<string, Scorer>,
  ): Promise<void> {
    if (records.length === 0) return;
    await this.load(records);
    for (const [batch, some] of chunk(records, ROWS_AT_ONCE).entries()) {
      if (batch > 0) await giveWay();
      await this.#put(some.map((record) => this.#next(record, author, scorers?.get(record.id))));
    }
    await this.#log(changeId, author, null);
  }

  /** It moves the counter too, so that a phone notices a restore that has lost a held change. */
  async noteHeld(changeId: string, author: string, held: string): Promise<void> {
    this.club.counter += 1;
    await this.#log(changeId, author, held);
  }

  async #log(changeId: string, author: string, held: string | null): Promise<void> {
    const { db, club, now } = this;
    club.stamp = newId();
    const { id: clubId, counter, stamp, name, players, matches } = club;
    await db
      .insertInto('change')
      .values({ clubId, id: changeId, author, at: now, position: counter, stamp, held })
      .execute();
    await db
      .updateTable('club')
      .set({ counter, stamp, name, players, matches })
      .where('id', '=', clubId)
      .execute();
  }

  #next(change: Merge, author: string, scorer?: Scorer): RecordRow {
    const { club, now } = this;
    const before = this.row(change);
    club.counter += 1;
    if (!before && change.kind === 'player') club.players += 1;
    if (!before && change.kind === 'match') club.matches += 1;
    if (change.kind === 'club') club.name = cleanName(settingsOf(change.record).name) || club.name;
    const row = rowFor(change, before, {
      clubId: club.id,
      position: club.counter,
      author,
      now,
      scorer,
    });
    this.replaced.set(keyOf(row), { before, ...this.replaced.get(keyOf(row)), after: row, author });
    this.#rows.set(keyOf(row), row);
    this.written.push({ kind: row.kind, id: row.id });
    return row;
  }

  async #put(rows: RecordRow[]): Promise<void> {
    await this.db
      .insertInto('record')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['clubId', 'kind', 'id']).doUpdateSet(({ ref }) => ({
          position: ref('excluded.position'),
          body: ref('excluded.body'),
          authors: ref('excluded.authors'),
          lengths: ref('excluded.lengths'),
          hash: ref('excluded.hash'),
          summary: ref('excluded.summary'),
          tournament: ref('excluded.tournament'),
          endedAt: ref('excluded.endedAt'),
          heardAt: ref('excluded.heardAt'),
        })),
      )
      .execute();
  }
}

/** Call it inside a transaction. On PostgreSQL it waits for the club's other writers. */
export async function openLedger({ db, type }: Database, clubId: string): Promise<Ledger> {
  const query = db.selectFrom('club').selectAll().where('id', '=', clubId);
  const club = await (type === 'postgres' ? query.forNoKeyUpdate() : query).executeTakeFirst();
  if (!club) throw new Problem('NOT_FOUND');
  return new Ledger(db, club);
}

/** Resolves after the commit. `work` may use no connection but the ledger's, since SQLite has one. */
export async function inClub<Value>(
  { db, type, waker }: Database,
  clubId: string,
  work: (ledger: Ledger) => Promise<Value>,
): Promise<Value> {
  const { value, written } = await db.transaction().execute(async (within) => {
    const ledger = await openLedger({ db: within, type }, clubId);
    return { value: await work(ledger), written: ledger.written };
  });
  waker?.wake(...topicsOfCommit(clubId, written));
  return value;
}
