const literal = (text: string): string => text.replace(/[^\w/]/g, '\\$&');

function segmentPattern(segment: string): string {
  if (!segment.startsWith(':')) return `/${literal(segment)}`;
  return segment.endsWith('?') ? '(/[^/?]+)?' : '/[^/?]+';
}

/**
 * Matches the path and query of each of the router's patterns under `base`. A service worker's scope takes
 * in everything below it, which at a site's root is the whole site.
 */
export function ownAddresses(base: string, routes: readonly string[]): RegExp {
  const paths = routes.map((route) =>
    route.split('/').filter(Boolean).map(segmentPattern).join(''),
  );
  return new RegExp(`^${literal(base.slice(0, -1))}(${paths.join('|')})/?(\\?|$)`);
}
