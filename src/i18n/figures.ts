import { once } from 'es-toolkit';
import type { Seconds } from '../domain/core/record.ts';
import { locale } from './format.ts';

// A table formats hundreds of values, and making a formatter for each is most of its time.
const percents = once(() => new Intl.NumberFormat(locale(), { style: 'percent' }));
const collator = once(() => new Intl.Collator(locale(), { numeric: true }));
const dates = once(() => new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }));

export function formatPercent(share: number): string {
  return percents().format(share);
}

export function formatAverage(value: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Like a year, a rating takes no thousands separator. */
export function formatRating(rating: number): string {
  return String(Math.round(rating));
}

/** The size is rounded and not the value, so that a gain and its matching loss read alike. */
export function formatChange(change: number): string {
  const size = Math.round(Math.abs(change));
  return size === 0 ? '±0' : `${change > 0 ? '+' : '−'}${size}`;
}

export function formatShortDate(at: Seconds): string {
  return dates().format(at * 1000);
}

export function formatDatePart(at: Seconds, part: 'month' | 'weekday'): string {
  return new Date(at * 1000).toLocaleDateString(locale(), { [part]: 'short' });
}

export function compareNames(a: string, b: string): number {
  return collator().compare(a, b);
}
