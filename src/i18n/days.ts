// Days that are kept as `YYYY-MM-DD`, written alike in every time zone.
import { once } from 'es-toolkit';
import { midnightInUtc } from '../domain/core/days.ts';
import { locale } from './format.ts';

const format = (options: Intl.DateTimeFormatOptions): (() => Intl.DateTimeFormat) =>
  once(() => new Intl.DateTimeFormat(locale(), { ...options, timeZone: 'UTC' }));

const days = format({ dateStyle: 'medium' });
const weekdays = format({ weekday: 'short', day: 'numeric', month: 'short' });
const weekdaysWithYear = format({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
});

const instantOf = (date: string): number => midnightInUtc(date) * 1000;

export function formatFullDay(date: string): string {
  return days().format(instantOf(date));
}

/** Such as "Tue 12 Jan", with the year unless that is the year of `today`. */
export function formatWeekday(date: string, today: string): string {
  const isThisYear = date.slice(0, 4) === today.slice(0, 4);
  return (isThisYear ? weekdays : weekdaysWithYear)().format(instantOf(date));
}

export function formatDays(from: string, to: string): string {
  return days().formatRange(instantOf(from), instantOf(to));
}
