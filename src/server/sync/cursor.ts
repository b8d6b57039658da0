import type { Kysely } from 'kysely';
import type { ClubRow } from '../clubs/access.ts';
import type { Tables } from '../database/tables.ts';

/** How far a phone has pulled. To the phone it is only a word to send back. */
export interface Cursor {
  /** The position at which it last had everything. */
  since: number;
  /** The position of the last record that it was given, which is later between two pages. */
  after: number;
  /** The club's latest change when it was last answered. */
  counter: number;
  stamp: string;
}

export const CURSOR = /^(\d{1,9}\.\d{1,9}\.\d{1,9}\.[a-z0-9]{0,32})?$/;

export function parseCursor(text: string): Cursor {
  const [since = 0, after = 0, counter = 0, stamp = ''] = text.split('.');
  return { since: Number(since), after: Number(after), counter: Number(counter), stamp };
}

export function makeCursor({ since, after, counter, stamp }: Cursor): string {
  return [since, after, counter, stamp].join('.');
}

/** A club that lacks the change which a cursor names has been restored from a backup. */
export async function isRestored(
  db: Kysely<Tables>,
  club: ClubRow,
  { counter, stamp }: Cursor,
): Promise<boolean> {
  if (counter === 0 || stamp === club.stamp) return false;
  const named = await db
    .selectFrom('change')
    .select('stamp')
    .where('clubId', '=', club.id)
    .where('position', '=', counter)
    .executeTakeFirst();
  return named?.stamp !== stamp;
}
