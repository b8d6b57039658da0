import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { sql } from 'kysely';
import { entryRoutes } from './accounts/entry-routes.ts';
import { ACCOUNT_WRITES } from './accounts/limits.ts';
import { ownRoutes } from './accounts/own-routes.ts';
import { receiveBody } from './body.ts';
import { clubRoutes } from './clubs/club-routes.ts';
import { invitationRoutes } from './clubs/invitation-routes.ts';
import { memberRoutes } from './clubs/member-routes.ts';
import { cardRoutes } from './courts/card-routes.ts';
import { deskRoutes } from './courts/desk-routes.ts';
import { displayRoutes } from './courts/display-routes.ts';
import { countAttempt } from './database/counters.ts';
import { checkOrigin, isRead, logRequests, visitorOf } from './guards.ts';
import { newsRoutes } from './live/news-routes.ts';
import { notificationRoutes } from './notifications/notification-routes.ts';
import { onlineRoutes } from './online/online-routes.ts';
import { Problem } from './problem.ts';
import { publicRoutes } from './public/public-routes.ts';
import type { Services } from './services.ts';
import { syncRoutes } from './sync/sync-routes.ts';
import { broadcastRoutes } from './watch/broadcast-routes.ts';
import { watchRoutes } from './watch/watch-routes.ts';

/** `/healthz`, and `api/` under the app's path. Of better-auth's routes, only those named here answer. */
export function createApi(services: Services): Hono {
  const { config, database, log } = services;
  const api = `${new URL(config.url).pathname}api`;
  const app = new Hono();

  app.use(async (c, next) => {
    await next();
    // A stream has sent its own headers.
    if (c.res === RESPONSE_ALREADY_SENT) return;
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
  });
  app.get('/healthz', async (c) => {
    await sql`select 1 from setting limit 1`.execute(database.db);
    return c.json({ status: 'ok' });
  });
  app.use(logRequests(log), checkOrigin(config), receiveBody);
  app.use(`${api}/auth/*`, async (c, next) => {
    if (!isRead(c)) await countAttempt(database, ACCOUNT_WRITES, visitorOf(c, config));
    await next();
  });
  app.route(`${api}/auth`, entryRoutes(services));
  app.route(`${api}/auth`, ownRoutes(services));
  app.route(`${api}/clubs`, clubRoutes(services));
  app.route(`${api}/clubs`, syncRoutes(services));
  app.route(`${api}/clubs`, memberRoutes(services));
  app.route(`${api}/clubs`, newsRoutes(services));
  app.route(`${api}/clubs`, deskRoutes(services));
  app.route(`${api}/clubs`, displayRoutes(services));
  app.route(`${api}/court`, cardRoutes(services));
  app.route(`${api}/clubs`, watchRoutes(services));
  app.route(`${api}/broadcasts`, broadcastRoutes(services));
  app.route(api, invitationRoutes(services));
  app.route(api, notificationRoutes(services));
  app.route(api, onlineRoutes(services));
  app.route(`${api}/clubs`, publicRoutes(services));

  app.notFound(() => new Problem('NOT_FOUND').toResponse());
  app.onError((error) => {
    const problem = error instanceof Problem ? error : new Problem('UNAVAILABLE', { cause: error });
    if (problem.cause) log.error({ err: problem.cause }, problem.code);
    return problem.toResponse();
  });
  return app;
}
