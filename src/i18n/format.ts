import { once } from 'es-toolkit';
import type { Seconds } from '../domain/core/record.ts';
import { isolate } from './isolate.ts';
import { language } from './language.ts';

/** The browser's own variety of the language decides the order of day and month. */
export function locale(): string {
  const variety = new RegExp(`^${language()}(-[A-Z]{2})?$`);
  return navigator.languages.find((tag) => variety.test(tag)) ?? language();
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const pluralRules = once(() => new Intl.PluralRules(locale()));

/** `#` in a form stands for the number. */
export function plural(count: number, forms: PluralForms): string {
  return (forms[pluralRules().select(count)] ?? forms.other).replace('#', formatNumber(count));
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale());
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items.map(isolate));
}

export function formatDate(at: Seconds): string {
  return new Date(at * 1000).toLocaleDateString(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
  });
}

export function formatDay(at: Seconds): string {
  return new Date(at * 1000).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
}

export function formatTime(at: Seconds): string {
  return new Date(at * 1000).toLocaleTimeString(locale(), { timeStyle: 'short' });
}

/** Such as "0:45". */
export function formatClock(seconds: Seconds): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatDuration(seconds: Seconds): string {
  const part = (value: number, unit: string): string =>
    value.toLocaleString(locale(), { style: 'unit', unit });
  if (seconds < 60) return part(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return part(minutes, 'minute');
  return `${part(Math.floor(minutes / 60), 'hour')} ${part(minutes % 60, 'minute')}`;
}
