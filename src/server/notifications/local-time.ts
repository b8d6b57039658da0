import { memoize } from 'es-toolkit';
import type { Seconds } from '../../domain/core/record.ts';
import { DAY, HOUR, MINUTE } from './limits.ts';

export interface LocalTime {
  /** YYYY-MM-DD. */
  date: string;
  /** Since midnight. */
  seconds: Seconds;
}

/** The zone under its usual name, or UTC for one that is not known here. */
export function knownZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return 'UTC';
  }
}

const clockIn = memoize(
  (zone: string) =>
    new Intl.DateTimeFormat('en', {
      timeZone: knownZone(zone),
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: 'numeric',
      minute: 'numeric',
    }),
);

export function localTime(now: Seconds, zone: string): LocalTime {
  const parts = clockIn(zone).formatToParts(now * 1000);
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  const seconds = Number(hour) * HOUR + Number(minute) * MINUTE + (now % MINUTE);
  return { date: `${year}-${month}-${day}`, seconds };
}

export const dateInUtc = (at: Seconds): string => new Date(at * 1000).toISOString().slice(0, 10);

export const dayAfter = (date: string): string => dateInUtc(Date.parse(date) / 1000 + DAY);
