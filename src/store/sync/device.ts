import { once } from 'es-toolkit';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { newChangeId } from '../../storage/outbox.ts';

/** By this a match in play knows its scorer. A browser's tabs share it. */
export const deviceId = once((): string => {
  const id = readPreference('device') || newChangeId();
  writePreference('device', id);
  return id;
});
