import type { Seconds } from '../../../domain/core/record.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { dayOf, makeDay, parseDay, startOfDay } from '../../../platform/calendar.ts';

/** As a date field and a time field hold them. */
export interface DateTimeFields {
  date: string;
  time: string;
}

/** `skippedTime`: the clocks went forward over it. */
export type DateTimeProblem = 'badDate' | 'future' | 'futureTime' | 'skippedTime';

export function makeDateTime(at: Seconds): DateTimeFields {
  return { date: makeDay(dayOf(at)), time: new Date(at * 1000).toTimeString().slice(0, 5) };
}

export function parseDateTime(
  { date, time }: DateTimeFields,
  now: Seconds,
): Result<Seconds, DateTimeProblem> {
  const day = parseDay(date);
  const [, hours, minutes] = /^(\d\d):(\d\d)/.exec(time) ?? [];
  if (day === null || hours === undefined) return refuse('badDate');
  if (day > dayOf(now)) return refuse('future');
  const at = startOfDay(day, Number(hours)) + 60 * Number(minutes);
  const saved = makeDateTime(at);
  if (saved.date !== date) return refuse('badDate');
  if (saved.time !== `${hours}:${minutes}`) return refuse('skippedTime');
  return at > now ? refuse('futureTime') : ok(at);
}
