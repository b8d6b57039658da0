import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import {
  CHANNELS,
  type Channel,
  NOTIFICATION_KINDS,
  type NotificationKind,
} from '../../domain/records/sync/notifications.ts';
import { bodyOf, token } from '../accounts/input.ts';
import { changeClub, findMember, updateMember } from '../clubs/members.ts';
import { sha256 } from '../database/counters.ts';
import { nowInSeconds } from '../database/tables.ts';
import { visitorOf } from '../guards.ts';
import { Problem } from '../problem.ts';
import { countRead } from '../public/rate-limit.ts';
import type { Services } from '../services.ts';
import { inClub } from '../sync/ledger.ts';

const DONE = { status: true };

const CHOICE = { kind: v.picklist(NOTIFICATION_KINDS), channel: v.picklist(CHANNELS) };

interface Choice {
  kind: NotificationKind;
  channel: Channel;
}

const withChoice = (stored: string, { kind, channel }: Choice): string =>
  JSON.stringify({ ...JSON.parse(stored), [kind]: channel });

interface Link {
  clubId: string;
  userId: string;
  kind: NotificationKind;
  name: string;
}

/** A mail program's one-click request (RFC 8058) can have the token only in its query. */
async function linkIn({ config, database }: Services, c: Context): Promise<Link> {
  await countRead(visitorOf(c, config));
  const sent = c.req.query('token') ?? (await bodyOf(c, { token })).token;
  const link = await database.db
    .selectFrom('unsubscribeLink')
    .innerJoin('club', 'club.id', 'unsubscribeLink.clubId')
    .select(['clubId', 'userId', 'kind', 'name'])
    .where('tokenHash', '=', sha256(sent))
    .where('endsAt', '>', nowInSeconds())
    .executeTakeFirst();
  if (!link) throw new Problem('INVALID_TOKEN');
  return link;
}

export function notificationRoutes(services: Services): Hono {
  const routes = new Hono();

  routes.post('/clubs/:slug/me/notifications', async (c) => {
    await changeClub(services, c, 'member', async (ledger, own) => {
      await updateMember(ledger, own, {
        channels: withChoice(own.channels, await bodyOf(c, CHOICE)),
      });
    });
    return c.json(DONE);
  });

  routes.post('/clubs/:slug/notifications/defaults', async (c) => {
    await changeClub(services, c, 'organiser', async ({ db, club }) => {
      const defaultChannels = withChoice(club.defaultChannels, await bodyOf(c, CHOICE));
      await db.updateTable('club').set({ defaultChannels }).where('id', '=', club.id).execute();
    });
    return c.json(DONE);
  });

  // Mail scanners open every link, so this only leads to the page that asks.
  routes.get('/unsubscribe', (c) => {
    const sent = c.req.query('token');
    return c.redirect(`${services.config.url}unsubscribe#${v.is(token, sent) ? sent : ''}`);
  });

  routes.post('/unsubscribe/preview', async (c) => {
    const { kind, name } = await linkIn(services, c);
    return c.json({ kind, club: name });
  });

  routes.post('/unsubscribe', async (c) => {
    const { clubId, userId, kind } = await linkIn(services, c);
    await inClub(services.database, clubId, async (ledger) => {
      const member = await findMember(ledger, 'userId', userId);
      if (!member) throw new Problem('INVALID_TOKEN');
      const channels = withChoice(member.channels, { kind, channel: 'off' });
      await updateMember(ledger, member, { channels });
    });
    return c.json(DONE);
  });

  return routes;
}
