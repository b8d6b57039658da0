import type { Kysely } from 'kysely';
import { keyOf, type Pulled, type RecordName } from '../../domain/records/sync/protocol.ts';
import type { ClubRow } from '../clubs/access.ts';
import type { Tables } from '../database/tables.ts';
import { type Cursor, makeCursor } from './cursor.ts';
import { readRows } from './ledger.ts';
import { type Length, type RecordRow, recordIn } from './rows.ts';

const PAGE = { rows: 1_000, bytes: 2_000_000 };
const ROWS_AT_ONCE = 100;

type SentRow = Pick<RecordRow, 'kind' | 'id' | 'authors' | 'body' | 'lengths' | 'hash'>;

export interface Page {
  /** Each a `Pulled` in JSON, since most are stored that way and need not be read. */
  records: string[];
  cursor: string;
  progress?: number;
}

export function whole({ kind, id, authors, body }: SentRow): string {
  return `{"kind":"${kind}","id":"${id}","authors":${authors},"record":${body}}`;
}

/** At an event, every phone asks for the same few throws of each match. */
const tails = new Map<string, unknown[]>();
const TAILS_KEPT = { count: 2_000, bytes: 2_000 };

function eventsFrom(clubId: string, row: SentRow, from: number): unknown[] {
  const key = `${clubId} ${row.id} ${row.hash} ${from}`;
  const known = tails.get(key);
  if (known) return known;
  const events = recordIn(row).events.slice(from);
  if (tails.size >= TAILS_KEPT.count) tails.clear();
  if (JSON.stringify(events).length <= TAILS_KEPT.bytes) tails.set(key, events);
  return events;
}

/** Of a match that has only grown since the phone had it, the new events. */
export function sinceThen(clubId: string, row: SentRow, since: number): string {
  const lengths = JSON.parse(row.lengths ?? '[]') as Length[];
  const [, from] = lengths.findLast(([position]) => position <= since) ?? [];
  if (from === undefined) return whole(row);
  const { kind, id, hash } = row;
  const tail = { from, events: eventsFrom(clubId, row, from), hash: hash ?? '' };
  return JSON.stringify({ kind, id, authors: JSON.parse(row.authors), tail } satisfies Pulled);
}

/** The records that were written after the cursor, up to the club's counter as it was read. */
export async function pull(
  db: Kysely<Tables>,
  { id: clubId, counter, stamp }: ClubRow,
  { since, after: from }: Cursor,
  want: readonly RecordName[],
): Promise<Page> {
  const records = new Map<string, string>();
  let [after, bytes] = [from, 0];
  while (after < counter && records.size < PAGE.rows && bytes < PAGE.bytes) {
    const rows = await db
      .selectFrom('record')
      .select(['kind', 'id', 'position', 'authors', 'body', 'lengths', 'hash'])
      .where('clubId', '=', clubId)
      .where('position', '>', after)
      .where('position', '<=', counter)
      .orderBy('position')
      .limit(ROWS_AT_ONCE)
      .execute();
    for (const row of rows) {
      const text = sinceThen(clubId, row, since);
      records.set(keyOf(row), text);
      bytes += text.length;
    }
    after = rows[ROWS_AT_ONCE - 1]?.position ?? counter;
  }

  for (const name of want) records.set(keyOf(name), JSON.stringify(name));
  for (const row of await readRows(db, clubId, want)) records.set(keyOf(row), whole(row));

  const isLast = after >= counter;
  return {
    records: [...records.values()],
    cursor: makeCursor({ since: isLast ? counter : since, after, counter, stamp }),
    ...(!isLast && { progress: (after - since) / (counter - since) }),
  };
}
