import type { LogRecord, Seconds, Timed } from '../core/record.ts';

/**
 * Appends to a log that merges by union. Such a log is ordered by time, so the new event is dated
 * after the last one even within the same second, or when another phone's clock was ahead.
 */
export function appendInOrder<Event extends Timed, Change>(
  { id, events }: LogRecord<Event>,
  change: Change,
  now: Seconds,
): LogRecord<Event | (Change & Timed)> {
  const at = events.reduce((latest, event) => Math.max(latest, event.at + 1), now);
  return { id, events: [...events, { ...change, at }] };
}
