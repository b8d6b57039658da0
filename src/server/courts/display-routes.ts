import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { Display } from '../../domain/records/sync/courts.ts';
import type { PublicTournament } from '../../domain/tournaments/public.ts';
import { orientation, resultOf } from '../../domain/tournaments/results.ts';
import { asVisitor } from '../clubs/access.ts';
import { sha256 } from '../database/counters.ts';
import { visitorOf } from '../guards.ts';
import { Problem } from '../problem.ts';
import { snapshotOf } from '../public/cache.ts';
import { countRead } from '../public/rate-limit.ts';
import { publicTournament, visibleTournament } from '../public/tournaments.ts';
import type { Services } from '../services.ts';
import { liveGames } from './live-games.ts';

/** The big screen of a public club, for a television that nobody has logged in on. */
export function displayRoutes(services: Services): Hono {
  const { config, database } = services;
  const routes = new Hono();
  routes.use('/:slug/tournaments/:id/display/*', compress());

  routes.get('/:slug/tournaments/:id/display', async (c) => {
    await countRead(visitorOf(c, config));
    const { club } = await asVisitor(services, c);
    const snapshot = await snapshotOf(database, club);
    const view = visibleTournament(snapshot.club, c.req.param('id'));
    if (!view) throw new Problem('NOT_FOUND');
    const project = (): PublicTournament => publicTournament(snapshot.club, view);
    const version = sha256(snapshot.answer(`tournaments/${view.id}`, project).toString('base64'));

    const live: Display['live'] = {};
    for (const { fixture, summary } of await liveGames(database, club.id, view)) {
      const order = orientation(summary, fixture, view.context.personOf);
      const played = { ...summary, sets: summary.fixture?.sets ?? [], forfeiting: [] };
      live[view.fixtures.indexOf(fixture)] = resultOf(played, order).sets;
    }
    const tournament = c.req.query('known') === version ? undefined : project();
    return c.json({ version, tournament, live } satisfies Display);
  });

  return routes;
}
