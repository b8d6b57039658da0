import { SPACE } from './space.ts';

/** An address in the device's own space, or of the server. */
export function rootHref(route: string): string {
  return import.meta.env.BASE_URL + route.slice(1);
}

/** preact-iso knows no base path, so every route and link of this space is prefixed here. */
export function href(route: string): string {
  return rootHref(`/${SPACE}${route.slice(1)}`);
}
