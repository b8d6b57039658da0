import { Hono } from 'hono';
import { hashId } from '../../domain/core/ids.ts';
import { asMember } from '../clubs/access.ts';
import type { Services } from '../services.ts';
import type { Feed } from './feed.ts';
import { memberPass } from './passes.ts';
import { clubTopic } from './topics.ts';

/** Each piece of news makes every phone of the club ask, so a busy club's are gathered. */
const PAUSE_MS = 250;

function newsFeed({ database }: Services, clubId: string): Feed {
  return {
    name: `news ${clubId}`,
    topics: [clubTopic(clubId)],
    pauseMs: PAUSE_MS,
    async look() {
      const query = database.db.selectFrom('club').select(['counter', 'stamp', 'heldStamp']);
      const club = await query.where('id', '=', clubId).executeTakeFirst();
      return club && { id: hashId(JSON.stringify(club)), since: () => ({ counter: club.counter }) };
    },
  };
}

/** Tells a member's phone that there is something to pull. */
export function newsRoutes(services: Services): Hono {
  return new Hono().get('/:slug/news', async (c) => {
    const access = await asMember(services, c);
    const feed = newsFeed(services, access.club.id);
    return services.streams.open(c, feed, memberPass(services, c, access));
  });
}
