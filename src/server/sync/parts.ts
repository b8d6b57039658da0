// A change that is too large for one request comes in parts, and is read only once it is whole.
import type { Kysely } from 'kysely';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { nowInSeconds, type Tables } from '../database/tables.ts';
import type { Ledger } from './ledger.ts';

export const MOST_PARTS = Math.ceil(SYNC_LIMITS.changeBytes / SYNC_LIMITS.partBytes);

const KEPT_SECONDS = 24 * 3_600;

export async function keepPart(
  db: Kysely<Tables>,
  name: Omit<Tables['part'], 'data' | 'endsAt'>,
  bytes: ArrayBuffer,
): Promise<void> {
  const { count } = await db
    .selectFrom('part')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('userId', '=', name.userId)
    .executeTakeFirstOrThrow();
  // Room for two phones of one account. The phone whose parts go sends them again.
  if (Number(count) >= 2 * MOST_PARTS) {
    const own = db.deleteFrom('part').where('userId', '=', name.userId);
    await own.where('change', '!=', name.change).execute();
  }
  const part = {
    data: Buffer.from(bytes).toString('base64'),
    endsAt: nowInSeconds() + KEPT_SECONDS,
  };
  await db
    .insertInto('part')
    .values({ ...name, ...part })
    .onConflict((conflict) =>
      conflict.columns(['clubId', 'userId', 'change', 'number']).doUpdateSet(part),
    )
    .execute();
}

/** Null if a part is missing. What is not JSON is given as text. */
export async function takeParts(
  { db, club }: Ledger,
  userId: string,
  change: string,
  count: number,
): Promise<{ changes: unknown } | null> {
  const taken = await db
    .deleteFrom('part')
    .where('clubId', '=', club.id)
    .where('userId', '=', userId)
    .where('change', '=', change)
    .returning(['number', 'data'])
    .execute();
  const parts = taken.sort((a, b) => a.number - b.number);
  if (parts.length !== count || parts.some(({ number }, at) => number !== at)) return null;
  const text = Buffer.concat(parts.map(({ data }) => Buffer.from(data, 'base64'))).toString();
  try {
    return { changes: JSON.parse(text) };
  } catch {
    return { changes: text };
  }
}
