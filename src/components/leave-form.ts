import type { LocationHook } from 'preact-iso';

/** Back must not return to a form that was sent. The router scrolls up only for a new entry. */
export function leaveForm(route: LocationHook['route'], to: string): void {
  route(to, true);
  scrollTo(0, 0);
}
