import { Hono } from 'hono';
import * as v from 'valibot';
import { hashId } from '../../domain/core/ids.ts';
import type { News } from '../../domain/records/sync/watching.ts';
import { bodyOf } from '../accounts/input.ts';
import { asMember } from '../clubs/access.ts';
import { changeClub, updateMember } from '../clubs/members.ts';
import type { Database } from '../database/tables.ts';
import type { Services } from '../services.ts';
import type { Feed } from './feed.ts';
import { memberPass } from './passes.ts';
import { noteOnline, presenceTopic, whoIsOnline } from './presence.ts';
import { clubTopic } from './topics.ts';

/** Each piece of news makes every phone ask. This keeps a busy club to 50 such requests a second. */
const pauseMs = (phones: number): number => 20 * phones;

function newsFeed(database: Database, clubId: string): Feed {
  const { db } = database;
  return {
    name: `news ${clubId}`,
    topics: [clubTopic(clubId), presenceTopic(clubId)],
    pauseMs,
    async look() {
      const clubs = db.selectFrom('club').selectAll();
      const club = await clubs.where('id', '=', clubId).executeTakeFirst();
      if (!club) return undefined;
      // A new role is something to pull too, and moves no counter.
      const roles = await db
        .selectFrom('member')
        .select(['player', 'role'])
        .where('clubId', '=', clubId)
        .where('role', '!=', 'member')
        .orderBy('player')
        .execute();
      const online = await whoIsOnline(database, clubId);
      const marks = [[club, roles], online].map((part) => hashId(JSON.stringify(part)));
      return {
        id: marks.join('.'),
        since(known): News {
          const [pulled, seen] = known.split('.');
          return {
            ...(pulled !== marks[0] && { counter: club.counter }),
            ...(seen !== marks[1] && { online }),
          };
        },
      };
    },
  };
}

/** Tells a member's phone that there is something to pull, and who is online. */
export function newsRoutes(services: Services): Hono {
  const routes = new Hono();

  routes.get('/:slug/news', async (c) => {
    const access = await asMember(services, c);
    const feed = newsFeed(services.database, access.club.id);
    const answer = await services.streams.open(c, feed, memberPass(services, c, access));
    // The stream has begun, so a failure here can no longer be its answer.
    if (c.req.query('once') === undefined)
      services.chores.add(() => noteOnline(services, c, access));
    return answer;
  });

  routes.post('/:slug/me/presence', async (c) => {
    await changeClub(services, c, 'member', async (ledger, own) => {
      const { hidesPresence } = await bodyOf(c, { hidesPresence: v.boolean() });
      await updateMember(ledger, own, { hidesPresence: hidesPresence ? 1 : 0 });
    });
    return c.json({ status: true });
  });

  return routes;
}
