// "Watch live" for a game that is in no club: its phone sends it here, and anybody with the link reads.
import { type Context, Hono } from 'hono';
import { WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import type { Watched } from '../../domain/records/sync/watching.ts';
import { sessionOf } from '../accounts/checks.ts';
import { bodyOf } from '../accounts/input.ts';
import { lockAccount } from '../clubs/create-club.ts';
import { idIn } from '../clubs/params.ts';
import { countAttempt, type Limit } from '../database/counters.ts';
import { nowInSeconds } from '../database/tables.ts';
import { newId } from '../ids.ts';
import type { Feed } from '../live/feed.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { momentOf } from './feeds.ts';
import { afterSent, SENT } from './take-broadcast.ts';
import { newToken, sentTokenHash } from './tokens.ts';

/** By one account. */
const WRITES: Limit = { name: 'broadcast', most: 600, seconds: 60, problem: 'TOO_MANY_REQUESTS' };

const topicOf = (id: string): string => `broadcast ${id}`;
const watchedIn = (body: string | null): Watched | null => JSON.parse(body ?? 'null');

export function broadcastRoutes(services: Services): Hono {
  const { database, streams, waker } = services;
  const routes = new Hono();
  const open = (db = database.db) =>
    db.selectFrom('broadcast').where('endsAt', '>', nowInSeconds());
  const writer = async (c: Context): Promise<string> => {
    const { user } = await sessionOf(services, c);
    await countAttempt(database, WRITES, user.id);
    return user.id;
  };
  const feedOf = (id: string): Feed => ({
    name: topicOf(id),
    topics: [topicOf(id)],
    async look() {
      const row = await open().select('body').where('id', '=', id).executeTakeFirst();
      return row && momentOf(watchedIn(row.body) ?? undefined);
    },
  });

  routes.get('/watch', async (c) => {
    const sent = open().where('tokenHash', '=', sentTokenHash(c) ?? '');
    const row = await sent.select('id').executeTakeFirst();
    if (!row) throw new Problem('NOT_FOUND');
    // The link lasts as long as the row, which each look reads.
    const pass = { name: 'link', topic: topicOf(row.id), holds: async () => true };
    return streams.open(c, feedOf(row.id), pass);
  });

  routes.post('/', async (c) => {
    const [userId, id, { token, tokenHash }] = [await writer(c), newId(), newToken()];
    const endsAt = nowInSeconds() + WATCH_LIMITS.broadcastHours * 3_600;
    await database.db.transaction().execute(async (db) => {
      await lockAccount({ db, type: database.type }, userId);
      const own = await open(db).select('id').where('userId', '=', userId).execute();
      if (own.length >= WATCH_LIMITS.broadcastsOfAccount) throw new Problem('TOO_MANY_BROADCASTS');
      const row = { id, userId, tokenHash, body: null, version: 0, endsAt };
      await db.insertInto('broadcast').values(row).execute();
    });
    return c.json({ id, token });
  });

  routes.post('/:id', async (c) => {
    const [userId, id] = [await writer(c), idIn(c, 'id')];
    const own = open().where((row) => row.and({ id, userId }));
    const row = await own.select(['body', 'version']).executeTakeFirst();
    if (!row) throw new Problem('NOT_FOUND');
    const after = afterSent(id, watchedIn(row.body), await bodyOf(c, SENT));
    if (!after) return c.json({ status: 'behind' });
    const [body, { version }] = [JSON.stringify(after), row];
    if (Buffer.byteLength(body) > WATCH_LIMITS.broadcastBytes) throw new Problem('TOO_LARGE');
    const written = await database.db
      .updateTable('broadcast')
      .set({ body, version: version + 1 })
      .where((one) => one.and({ id, version }))
      .returning('id')
      .execute();
    waker.wake(topicOf(id));
    return c.json({ status: written.length > 0 ? 'applied' : 'behind' });
  });

  routes.post('/:id/stop', async (c) => {
    const [userId, id] = [await writer(c), idIn(c, 'id')];
    const all = database.db.deleteFrom('broadcast');
    await all.where((row) => row.and({ id, userId })).execute();
    waker.wake(topicOf(id));
    return c.json({ status: true });
  });

  return routes;
}
