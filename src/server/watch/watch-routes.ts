import { type Context, Hono } from 'hono';
import { isSlug } from '../../domain/core/club-api.ts';
import { WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import { asVisitor } from '../clubs/access.ts';
import { changeClub } from '../clubs/members.ts';
import { idIn } from '../clubs/params.ts';
import { nowInSeconds } from '../database/tables.ts';
import type { Pass } from '../live/feed.ts';
import { visitorPass } from '../live/passes.ts';
import { accessTopic } from '../live/topics.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { liveGamesFeed, matchFeed } from './feeds.ts';
import { newToken, sentTokenHash } from './tokens.ts';

/** The id of the club, if the request has a link to this match that still holds. */
async function clubOfLink({ database }: Services, c: Context): Promise<string | undefined> {
  const [tokenHash, slug = ''] = [sentTokenHash(c), c.req.param('slug')];
  if (!tokenHash || !isSlug(slug)) return undefined;
  const link = await database.db
    .selectFrom('watchLink')
    .innerJoin('club', 'club.id', 'watchLink.clubId')
    .select('club.id')
    .where((row) => row.and({ tokenHash, slug, match: idIn(c, 'id') }))
    .where('endsAt', '>', nowInSeconds())
    .executeTakeFirst();
  return link?.id;
}

async function admit(services: Services, c: Context): Promise<{ clubId: string; pass: Pass }> {
  const clubId = await clubOfLink(services, c);
  if (clubId) {
    const holds = async (): Promise<boolean> => (await clubOfLink(services, c)) === clubId;
    return {
      clubId,
      pass: { name: `link ${sentTokenHash(c)}`, topic: accessTopic(clubId), holds },
    };
  }
  const access = await asVisitor(services, c);
  return { clubId: access.club.id, pass: visitorPass(services, c, access) };
}

export function watchRoutes(services: Services): Hono {
  const { database, streams } = services;
  const routes = new Hono();

  routes.get('/:slug/live-games', async (c) => {
    const access = await asVisitor(services, c);
    const feed = liveGamesFeed(database, access.club.id);
    return streams.open(c, feed, visitorPass(services, c, access));
  });

  routes.get('/:slug/watch/:id', async (c) => {
    const { clubId, pass } = await admit(services, c);
    return streams.open(c, matchFeed(database, clubId, idIn(c, 'id')), pass);
  });

  routes.post('/:slug/watch/:id/links', async (c) => {
    const { token, tokenHash } = newToken();
    await changeClub(services, c, 'member', async ({ db, club, now }, { userId }) => {
      const { count } = await db
        .selectFrom('watchLink')
        .select(({ fn }) => fn.countAll().as('count'))
        .where('clubId', '=', club.id)
        .where('endsAt', '>', now)
        .executeTakeFirstOrThrow();
      if (Number(count) >= WATCH_LIMITS.linksInClub) throw new Problem('TOO_MANY_WATCH_LINKS');
      const endsAt = now + WATCH_LIMITS.linkDays * 24 * 3_600;
      const link = { tokenHash, clubId: club.id, match: idIn(c, 'id'), userId, endsAt };
      await db.insertInto('watchLink').values(link).execute();
    });
    return c.json({ token });
  });

  routes.post('/:slug/watch/:id/links/revoke', async (c) => {
    await changeClub(services, c, 'member', ({ db, club }) =>
      db
        .deleteFrom('watchLink')
        .where((row) => row.and({ clubId: club.id, match: idIn(c, 'id') }))
        .execute(),
    );
    return c.json({ status: true });
  });

  return routes;
}
