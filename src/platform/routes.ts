/** Every address that Fifty answers, as the router's patterns. The service worker answers no other. */
export const ROUTES = [
  '/',
  '/index.html',
  '/game/:id',
  '/history',
  '/history/past',
  '/history/past/:id',
  '/replay/:id',
  '/display/:id',
  '/shared',
  '/paste',
  '/rules/:game?',
  '/club/:section?/:id?',
  '/tournaments/:id?/:section?',
  '/import',
  '/export',
  '/settings/:page?',
] as const;

export type RoutePattern = (typeof ROUTES)[number];
