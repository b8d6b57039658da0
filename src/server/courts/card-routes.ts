// What a court's phone asks. Its token travels in bodies only, since paths are logged.
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import type { OpenedCard } from '../../domain/records/sync/courts.ts';
import { bodyOf, token } from '../accounts/input.ts';
import { visitorOf } from '../guards.ts';
import { Problem } from '../problem.ts';
import { countRead } from '../public/rate-limit.ts';
import { rateCounter } from '../rate.ts';
import type { Services } from '../services.ts';
import { versionWait, waitFor } from '../sync/exchange.ts';
import { inClub } from '../sync/ledger.ts';
import { takeOver } from '../sync/scorer.ts';
import { jsonText, REQUEST, TAKE_OVER, VERSIONS } from '../sync/sync-routes.ts';
import { gamesOnCourt } from './brief.ts';
import { exchangeWithCard } from './card-exchange.ts';
import { accessOf, type CardAccess, findCard, noteHeard } from './cards.ts';

/** For one card, in one process. */
const REQUESTS = { points: 1_200, duration: 60 };

export function cardRoutes({ config, database }: Services): Hono {
  const routes = new Hono();
  const countRequest = rateCounter(REQUESTS);
  const admit = async (c: Context): Promise<CardAccess> => {
    const sent = await bodyOf(c, { token });
    const card = await findCard(database, sent.token).catch(async (error: unknown) => {
      await countRead(visitorOf(c, config));
      throw error;
    });
    await countRequest(card.id);
    return accessOf(database, card);
  };
  routes.use('/sync/*', compress());

  routes.post('/open', async (c) => {
    const { card, sender } = await admit(c);
    const { id, court, clubId: club } = card;
    return c.json({ id, court, club, refusal: sender.refusal } satisfies OpenedCard);
  });

  routes.post('/sync', async (c) => {
    const access = await admit(c);
    await noteHeard(database, access.card);
    const waits = versionWait(await bodyOf(c, VERSIONS));
    if (waits) return jsonText(c, waitFor(waits));
    return jsonText(c, await exchangeWithCard(database, access, await bodyOf(c, REQUEST)));
  });

  routes.post('/take-over', async (c) => {
    const access = await admit(c);
    const { match, device } = await bodyOf(c, TAKE_OVER);
    const { club, sender } = access;
    if (sender.refusal || !gamesOnCourt(access).has(match)) throw new Problem('FORBIDDEN');
    await inClub(database, club.id, (ledger) => takeOver(ledger, { ...sender, device }, match));
    return c.json({ status: true });
  });

  return routes;
}
