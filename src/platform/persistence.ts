import { readPreference, writePreference } from './preferences.ts';

/** Asks the browser not to clear the games when space runs short. */
export async function requestPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Firefox asks the user each time, so unprompted requests are made only once. */
export function requestPersistenceOnce(): void {
  if (readPreference('persistence') !== null) return;
  writePreference('persistence', 'asked');
  void requestPersistence();
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
