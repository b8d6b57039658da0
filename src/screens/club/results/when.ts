import type { Seconds } from '../../../domain/core/record.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { dayOf, makeDay, parseDay, startOfDay } from '../../../platform/calendar.ts';

/** As a date field and a time field hold them. */
export interface When {
  date: string;
  time: string;
}

/** `skippedTime`: the clocks went forward over it. */
export type WhenProblem = 'badDate' | 'future' | 'futureTime' | 'skippedTime';

export function makeWhen(at: Seconds): When {
  return { date: makeDay(dayOf(at)), time: new Date(at * 1000).toTimeString().slice(0, 5) };
}

export function parseWhen({ date, time }: When, now: Seconds): Result<Seconds, WhenProblem> {
  const day = parseDay(date);
  const [, hours, minutes] = /^(\d\d):(\d\d)/.exec(time) ?? [];
  if (day === null || hours === undefined) return refuse('badDate');
  if (day > dayOf(now)) return refuse('future');
  const at = startOfDay(day, Number(hours)) + 60 * Number(minutes);
  const saved = makeWhen(at);
  if (saved.date !== date) return refuse('badDate');
  if (saved.time !== `${hours}:${minutes}`) return refuse('skippedTime');
  return at > now ? refuse('futureTime') : ok(at);
}
