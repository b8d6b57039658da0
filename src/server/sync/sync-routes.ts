import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import * as v from 'valibot';
import { type ClubRole, isAtLeast } from '../../domain/core/club-api.ts';
import { idSchema, wholeNumber } from '../../domain/core/schemas.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { canBeAccepted } from '../../domain/records/sync/protocol.ts';
import { bodyOf, languageOf } from '../accounts/input.ts';
import { type Access, asMember } from '../clubs/access.ts';
import { inboxRequest } from '../notifications/inbox.ts';
import { notifying } from '../notifications/notify.ts';
import { Problem } from '../problem.ts';
import { rateCounter } from '../rate.ts';
import type { Services } from '../services.ts';
import { accept } from './accept.ts';
import { CURSOR } from './cursor.ts';
import { exchange, versionWait, waitFor } from './exchange.ts';
import { openHeld, removeHeld } from './held.ts';
import { inClub } from './ledger.ts';
import { keepPart, MOST_PARTS } from './parts.ts';
import { takeOver } from './scorer.ts';

/** For one account, in one process. Counting in the database would double what a throw costs. */
const REQUESTS = { points: 3_000, duration: 60 };

export const VERSIONS = { version: v.number(), format: v.number() };

const cursor = v.pipe(v.string(), v.regex(CURSOR));

export const REQUEST = {
  ...VERSIONS,
  account: v.string(),
  club: v.string(),
  device: v.optional(idSchema),
  cursor,
  standing: v.optional(v.string(), ''),
  inbox: v.optional(inboxRequest),
  pull: v.optional(v.boolean()),
  pushes: v.pipe(
    v.array(
      v.object({
        id: idSchema,
        changes: v.optional(v.unknown()),
        parts: v.optional(wholeNumber(1, MOST_PARTS)),
        offered: v.optional(v.boolean()),
        seen: v.optional(cursor),
      }),
    ),
    v.maxLength(SYNC_LIMITS.pushes),
  ),
  want: v.pipe(
    v.optional(v.array(v.pipe(v.string(), v.regex(/^[a-z]+:[a-z0-9~]{1,50}$/))), []),
    v.maxLength(SYNC_LIMITS.wanted),
  ),
};

export const TAKE_OVER = { match: idSchema, device: idSchema };

const HELD_IDS = { ids: v.pipe(v.array(idSchema), v.maxLength(SYNC_LIMITS.pushes)) };

/** With its length, so that a short one is not compressed. */
export function jsonText(c: Context, text: string): Response {
  const length = `${Buffer.byteLength(text)}`;
  return c.body(text, 200, { 'Content-Type': 'application/json', 'Content-Length': length });
}

export function syncRoutes(services: Services): Hono {
  const { database } = services;
  const routes = new Hono();
  const countRequest = rateCounter(REQUESTS);
  const admit = async (c: Context, lowest?: ClubRole): Promise<Required<Access>> => {
    const access = await asMember(services, c, lowest);
    await countRequest(access.membership.account);
    return access;
  };
  routes.use('/:slug/sync/*', compress());

  routes.post('/:slug/sync', async (c) => {
    const access = await admit(c);
    // First, since another version may send anything else.
    const waits = versionWait(await bodyOf(c, VERSIONS));
    if (waits) return jsonText(c, waitFor(waits));
    const request = await bodyOf(c, REQUEST);
    // The phone's club was deleted, and another has taken its address.
    if (request.club !== access.club.id) throw new Problem('NOT_FOUND');
    return jsonText(c, await exchange(database, access, request, languageOf(c)));
  });

  routes.post('/:slug/parts/:change/:number', async (c) => {
    const { club, membership } = await admit(c);
    const { change, number } = c.req.param();
    if (!v.is(idSchema, change) || !v.is(wholeNumber(0, MOST_PARTS - 1), Number(number)))
      throw new Problem('BAD_REQUEST');
    const name = { clubId: club.id, userId: membership.account, change, number: Number(number) };
    await keepPart(database.db, name, await c.req.arrayBuffer());
    return c.json({ status: true });
  });

  routes.post('/:slug/take-over', async (c) => {
    const { club, membership } = await admit(c);
    const { match, device } = await bodyOf(c, TAKE_OVER);
    await inClub(database, club.id, (ledger) => takeOver(ledger, { ...membership, device }, match));
    return c.json({ status: true });
  });

  // One that has been answered already is passed over, so that two organisers can both press.
  for (const answer of ['accept', 'discard'] as const) {
    routes.post(`/:slug/held/${answer}`, async (c) => {
      const { club, membership } = await admit(c, 'organiser');
      const { ids } = await bodyOf(c, HELD_IDS);
      await inClub(database, club.id, (ledger) =>
        notifying(ledger, membership.player, async () => {
          for (const held of (await openHeld(ledger)).filter(({ id }) => ids.includes(id))) {
            if (answer === 'discard') await removeHeld(ledger, held.id);
            else if (canBeAccepted(held.reason)) await accept(ledger, held);
            else throw new Problem('BAD_REQUEST');
          }
          return {};
        }),
      );
      return c.json({ status: true });
    });
  }

  routes.get('/:slug/held/:id', async (c) => {
    const { club, membership } = await admit(c);
    const id = c.req.param('id');
    const query = database.db.selectFrom('held').select(['author', 'body']);
    const held = v.is(idSchema, id)
      ? await query.where('clubId', '=', club.id).where('id', '=', id).executeTakeFirst()
      : undefined;
    if (!held || !(held.author === membership.player || isAtLeast(membership.role, 'organiser')))
      throw new Problem('NOT_FOUND');
    return jsonText(c, `{"changes":${held.body}}`);
  });

  return routes;
}
