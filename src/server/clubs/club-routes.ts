import { Hono } from 'hono';
import * as v from 'valibot';
import { isSlug } from '../../domain/core/club-api.ts';
import { sessionOf } from '../accounts/checks.ts';
import { bodyOf, name } from '../accounts/input.ts';
import { countAttempt } from '../database/counters.ts';
import type { Services } from '../services.ts';
import { asVisitor, infoOf } from './access.ts';
import { createClub } from './create-club.ts';
import { CLUB_WRITES } from './limits.ts';
import { changeClub } from './members.ts';

const slug = v.pipe(v.string(), v.check(isSlug, 'INVALID_SLUG'));

export function clubRoutes(services: Services): Hono {
  const { database } = services;
  const routes = new Hono();

  routes.get('/', async (c) => {
    const account = (await sessionOf(services, c)).user.id;
    const rows = await database.db
      .selectFrom('member')
      .innerJoin('club', 'club.id', 'member.clubId')
      .selectAll('club')
      .select(['role', 'player'])
      .where('userId', '=', account)
      .orderBy('slug')
      .execute();
    const clubs = rows.flatMap(({ role, player, ...club }) =>
      role ? infoOf({ club, membership: { account, role, player } }) : [],
    );
    return c.json({ account, clubs });
  });

  routes.post('/', async (c) => {
    const { user } = await sessionOf(services, c);
    await countAttempt(database, CLUB_WRITES, user.id);
    const wanted = await bodyOf(c, { name, slug, isPublic: v.optional(v.boolean(), false) });
    return c.json(await createClub(services, user, wanted));
  });

  routes.get('/:slug', async (c) => c.json(infoOf(await asVisitor(services, c))));

  routes.post('/:slug/visibility', async (c) => {
    await changeClub(services, c, 'owner', async ({ db, club }) => {
      const isPublic = (await bodyOf(c, { isPublic: v.boolean() })).isPublic ? 1 : 0;
      await db.updateTable('club').set({ isPublic }).where('id', '=', club.id).execute();
    });
    return c.json({ status: true });
  });

  routes.post('/:slug/delete', async (c) => {
    await changeClub(services, c, 'owner', ({ db, club }) =>
      db.deleteFrom('club').where('id', '=', club.id).execute(),
    );
    return c.json({ status: true });
  });

  return routes;
}
