// Attempts are counted in the database, so that every process, and the next start, has the same count.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { Problem } from '../problem.ts';
import { type Database, nowInSeconds } from './tables.ts';

export interface Limit {
  name: string;
  most: number;
  seconds: number;
  /** Each attempt within the limit starts the time again. */
  restarts?: true;
  problem: 'LOCKED' | 'TOO_MANY_REQUESTS';
}

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Hashed, so that the table lists nobody's address. */
const nameOf = (limit: Limit, subject: string): string => `${limit.name} ${sha256(subject)}`;

/** Counts an attempt before it is made, in one statement, so that none slips by beside another. */
export async function countAttempt({ db }: Database, limit: Limit, subject: string): Promise<void> {
  const now = nowInSeconds();
  const isOver = sql`counter."endsAt" <= ${now}`;
  const restarts = limit.restarts ? sql`${isOver} or counter.count < ${limit.most}` : isOver;
  const { count, endsAt } = await db
    .insertInto('counter')
    .values({ name: nameOf(limit, subject), count: 1, endsAt: now + limit.seconds })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({
        count: sql`case when ${isOver} then 1 else counter.count + 1 end`,
        endsAt: sql`case when ${restarts} then excluded."endsAt" else counter."endsAt" end`,
      }),
    )
    .returning(['count', 'endsAt'])
    .executeTakeFirstOrThrow();
  if (count > limit.most) throw new Problem(limit.problem, { retryAfter: Number(endsAt) - now });
}

export async function takeBackAttempt(
  { db }: Database,
  limit: Limit,
  subject: string,
): Promise<void> {
  const name = nameOf(limit, subject);
  await db.updateTable('counter').set({ count: sql`count - 1` }).where('name', '=', name).execute();
}

export async function forgetAttempts(
  { db }: Database,
  limit: Limit,
  subject: string,
): Promise<void> {
  await db.deleteFrom('counter').where('name', '=', nameOf(limit, subject)).execute();
}
