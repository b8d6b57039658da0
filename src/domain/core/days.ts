// Days as `YYYY-MM-DD`, which are the same in every time zone and sort as text.
import { memoize } from 'es-toolkit';
import type { Seconds } from './record.ts';

const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
const LAST_DAY: Seconds = Date.UTC(9999, 11, 31) / 1000;

export interface LocalTime {
  date: string;
  /** Since midnight. */
  seconds: Seconds;
}

export function dateInUtc(at: Seconds): string {
  return new Date(Math.min(at, LAST_DAY) * 1000).toISOString().slice(0, 10);
}

/** Not `Date.parse`, since engines differ on a day such as 31 February. */
export function midnightInUtc(date: string): Seconds {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  return Date.UTC(year, month - 1, day) / 1000;
}

export function addDays(date: string, days: number): string {
  return dateInUtc(midnightInUtc(date) + days * DAY);
}

export function daysBetween(from: string, to: string): number {
  return (midnightInUtc(to) - midnightInUtc(from)) / DAY;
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

/** The first second of a day in a zone, also where the clocks change at midnight. */
export function startOfDayIn(date: string, zone: string): Seconds {
  const midnight = midnightInUtc(date);
  // The offsets of the day before and the day after are the only ones that can hold at its start.
  const starts = [midnight - DAY, midnight + DAY].map((at) => {
    const local = localTime(at, zone);
    return midnight - (midnightInUtc(local.date) + local.seconds - at);
  });
  const [early, late] = [Math.min(...starts), Math.max(...starts)];
  return localTime(early, zone).date === date ? early : late;
}
