import type { Seconds } from '../domain/core/record.ts';

/** Days by the device's own calendar, which pure code cannot know. A day is counted from 1970. */
const DAY_MS = 86_400_000;

export function dayOf(at: Seconds): number {
  const date = new Date(at * 1000);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function startOfDay(day: number, hour = 0): Seconds {
  const date = new Date(day * DAY_MS);
  return +new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), hour) / 1000;
}

/** How far local time is ahead of UTC. */
export function zoneAt(at: Seconds): Seconds {
  return -60 * new Date(at * 1000).getTimezoneOffset();
}

export function startOfYear(at: Seconds, yearsOn = 0): Seconds {
  return +new Date(new Date(at * 1000).getFullYear() + yearsOn, 0, 1) / 1000;
}

/** As a date field holds it: `2026-06-14`. */
export function makeDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function today(): string {
  return makeDay(dayOf(Date.now() / 1000));
}

export function deviceZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
}

/** Null for anything but a date after 1 January 1970. */
export function parseDay(text: string): number | null {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : 0;
  return day > 0 ? day : null;
}
