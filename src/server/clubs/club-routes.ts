import { Hono } from 'hono';
import type { Services } from '../services.ts';
import { asVisitor, infoOf } from './access.ts';

export function clubRoutes(services: Services): Hono {
  const routes = new Hono();

  routes.get('/:slug', async (c) => c.json(infoOf(await asVisitor(services, c))));

  return routes;
}
