// The page that sent somebody to log in. It is a preference, since a mailed link opens in a new tab.
import { readPreference, writePreference } from '../../platform/preferences.ts';

const PREFERENCE = 'after-login';

/** A route of the device's own space. Empty for none. */
export function returnTo(route: string): void {
  writePreference(PREFERENCE, route);
}

export function routeToReturnTo(): string | undefined {
  return readPreference(PREFERENCE) || undefined;
}
