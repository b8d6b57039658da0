// A guest's link and key travel in bodies and headers only, since paths are logged.
import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { OFFERS } from '../../domain/core/online.ts';
import { countSchema, idSchema } from '../../domain/core/schemas.ts';
import { findSession } from '../accounts/checks.ts';
import { bodyOf, name } from '../accounts/input.ts';
import { asMember } from '../clubs/access.ts';
import { changeClub } from '../clubs/members.ts';
import { idIn } from '../clubs/params.ts';
import { sha256 } from '../database/counters.ts';
import { visitorOf } from '../guards.ts';
import { memberPass } from '../live/passes.ts';
import { accessTopic } from '../live/topics.ts';
import { Problem } from '../problem.ts';
import { countRead } from '../public/rate-limit.ts';
import type { Services } from '../services.ts';
import { inClub } from '../sync/ledger.ts';
import { perform } from './actions.ts';
import { stateFor } from './answers.ts';
import { settleIfDue } from './clocks.ts';
import { listFeed, seatFeed, topicsOf } from './feeds.ts';
import { findGame } from './games.ts';
import { invite } from './invitations.ts';
import { type Credentials, findSeat, type Seat } from './seats.ts';

const INVITATION = {
  game: v.string(),
  options: v.optional(v.unknown(), {}),
  rated: v.optional(v.boolean(), true),
  opponent: v.nullable(idSchema),
};

const actionSchema = v.variant('type', [
  v.object({ type: v.literal('accept'), name: v.optional(name) }),
  v.object({ type: v.picklist(['decline', 'withdraw', 'resign', 'dropOffer']) }),
  v.object({
    type: v.literal('move'),
    position: countSchema,
    command: v.looseObject({ type: v.string() }),
  }),
  v.object({
    type: v.picklist(['offer', 'agree']),
    position: countSchema,
    offer: v.picklist(OFFERS),
  }),
]);

const REQUEST = {
  action: actionSchema,
  link: v.optional(v.string()),
  key: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{32,100}$/))),
};

async function credentialsOf(
  services: Services,
  c: Context,
  { link, key }: { link?: string; key?: string },
): Promise<Credentials> {
  const account = (await findSession(services, c))?.user.id;
  return { account, linkHash: link && sha256(link), seatHash: key && sha256(key) };
}

export function onlineRoutes(services: Services): Hono {
  const { config, database, streams, waker } = services;
  const routes = new Hono();

  routes.get('/clubs/:slug/online', async (c) => {
    const access = await asMember(services, c);
    const feed = listFeed(services, access.club.id, access.membership.player);
    return streams.open(c, feed, memberPass(services, c, access));
  });

  routes.post('/clubs/:slug/online', async (c) => {
    const { clubId, ...invited } = await changeClub(
      services,
      c,
      'member',
      async (ledger, host) => ({
        ...(await invite(ledger, host.player, await bodyOf(c, INVITATION))),
        clubId: ledger.club.id,
      }),
    );
    waker.wake(...topicsOf({ id: invited.id, clubId }));
    return c.json(invited);
  });

  routes.get('/online/:id', async (c) => {
    await countRead(visitorOf(c, config));
    const tokens = { link: c.req.header('Fifty-Link'), key: c.req.header('Fifty-Key') };
    const find = async (): Promise<Seat> =>
      findSeat(database.db, idIn(c, 'id'), await credentialsOf(services, c, tokens));
    const seat = await find();
    return streams.open(c, seatFeed(services, seat), {
      name: `seat ${c.req.header('Cookie')}`,
      topic: accessTopic(seat.row.clubId),
      holds: async () => (await find()).side === seat.side,
    });
  });

  routes.post('/online/:id', async (c) => {
    await countRead(visitorOf(c, config));
    const id = idIn(c, 'id');
    const { action, ...tokens } = await bodyOf(c, REQUEST);
    const credentials = await credentialsOf(services, c, tokens);
    const { clubId } = (await findSeat(database.db, id, credentials)).row;
    // Undefined if the time was up. That is committed, so the refusal comes after the transaction.
    const answer = await inClub(database, clubId, async (ledger) => {
      if (await settleIfDue(ledger, id)) return undefined;
      const seat = await findSeat(ledger.db, id, credentials);
      await perform(ledger, seat, action);
      const row = await findGame(ledger.db, id);
      return { state: row && (await stateFor(ledger.db, row, seat.side)) };
    });
    waker.wake(...topicsOf({ id, clubId }));
    if (!answer) throw new Problem('GAME_CHANGED');
    return c.json({ state: answer.state && { ...answer.state, nowMs: Date.now() } });
  });

  return routes;
}
