// A member is online while a page of theirs has the club's news open, in any process.

import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Access } from '../clubs/access.ts';
import { type Database, nowInSeconds } from '../database/tables.ts';
import { newId } from '../ids.ts';
import type { Services } from '../services.ts';

/** A phone that loses its signal closes nothing. So its stream is ended, and has to be opened again. */
const STREAM_SECONDS = 90;
const GRACE_SECONDS = 5;

export const presenceTopic = (clubId: string): string => `presence ${clubId}`;

export async function whoIsOnline({ db }: Database, clubId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('presence')
    .innerJoin('member', (join) =>
      join
        .onRef('member.clubId', '=', 'presence.clubId')
        .onRef('member.userId', '=', 'presence.userId'),
    )
    .select('player')
    .distinct()
    .where('presence.clubId', '=', clubId)
    .where('endsAt', '>', nowInSeconds())
    .where('hidesPresence', '=', 0)
    .where('role', 'is not', null)
    .orderBy('player')
    .execute();
  return rows.map(({ player }) => player);
}

/** Notes a member as online for as long as this request's stream lasts. */
export async function noteOnline(
  { database, waker, chores }: Services,
  c: Context,
  { club, membership }: Required<Access>,
): Promise<void> {
  const { outgoing } = c.env as HttpBindings;
  const [id, endsAt] = [newId(), nowInSeconds() + STREAM_SECONDS + 2 * GRACE_SECONDS];
  const row = { id, clubId: club.id, userId: membership.account, endsAt };
  await database.db.insertInto('presence').values(row).execute();
  waker.wake(presenceTopic(club.id));

  const leave = (): void => {
    clearTimeout(timer);
    chores.add(async () => {
      await database.db.deleteFrom('presence').where('id', '=', id).execute();
      waker.wake(presenceTopic(club.id));
    });
  };
  const timer = setTimeout(() => {
    outgoing.off('close', leave).end();
    setTimeout(leave, GRACE_SECONDS * 1000).unref();
  }, STREAM_SECONDS * 1000).unref();
  if (outgoing.destroyed || outgoing.writableEnded) leave();
  else outgoing.once('close', leave);
}
