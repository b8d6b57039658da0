/** Every address of the static build, as the router's patterns. The service worker answers no other. */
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
  '/practice/:page?/:id?',
  '/club/:section?/:id?',
  '/tournaments/:id?/:section?',
  '/import',
  '/export',
  '/settings/:page?',
] as const;

export type RoutePattern = (typeof ROUTES)[number];

/** Answered only where a Fifty server sent the page, so the service worker leaves all but `/clubs` alone. */
export const ACCOUNT_ROUTES = [
  '/register',
  '/login',
  '/forgot',
  '/reset',
  '/account',
  '/clubs',
  '/clubs/new',
  '/join',
  '/watch',
  '/unsubscribe',
] as const;

/** What a club's space has beside the device's own routes. */
export const CLUB_ROUTES = ['/members', '/sync', '/bring', '/watch/:id', '/notifications'] as const;
