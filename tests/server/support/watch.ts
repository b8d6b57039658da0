import { expect } from 'vitest';
import { afterUpdate } from '../../../src/domain/records/sync/watching.ts';

/** What a page has after these updates. */
export const watchedIn = (updates) =>
  updates.reduce((before, update) => (update ? afterUpdate(before, update) : undefined), undefined);

export const namesIn = ({ players }) => players.map(({ events }) => events[0].name);

/** Waits until the streams, one after the other, add up to exactly this log. */
export function expectLog(events, ...streams) {
  const updates = () => streams.flatMap((stream) => stream.updates);
  return expect.poll(() => watchedIn(updates())?.events).toEqual(events);
}
