import { DAY } from '../../club/reminders.ts';
import { searchKey } from '../../club/search.ts';
import type { Seconds } from '../../core/record.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

export interface Time {
  /** Since midnight. */
  seconds: Seconds;
  /** Ahead of UTC; null for the device's own zone. */
  zone: Seconds | null;
}

export interface SheetDate {
  /** Since 1970. */
  day: number;
  time: Time | null;
}

/** Excel counts days from 30 December 1899. */
const EXCEL_1970 = 25_569;

/** How the months begin in English, French, German and Finnish, without accents. */
const MONTHS =
  'jan|tammi fe[bv]|helmi mar(?!r)|maalis a[pv]r|huhti ma[yi]|touko jun|juin|kesa jul|juil|heina aug|aou|elo sep|syys o[ck]t|loka nov|marras de[cz]|joulu'
    .split(' ')
    .map((starts) => new RegExp(`^(${starts})`));

const WEEKDAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mer|jeu|ven|sam|dim)[a-z]*|mardi|[a-z]+tai(?:na)?|keskiviikko|ma|ti|ke|to|pe|la|su)\b[.,]* |\(.\)/;
const QUOTES = /^['"‘’“”„«「]+ ?| ?['"‘’“”»」]+$/g;
/** As in 2026-06-14_18-05-30. */
const FILE_NAME_TIME = /(?:_|--)(\d\d)-(\d\d)(?:-(\d\d))?$/;
const TIME =
  /^(\d\d?)(?:[:.h時](\d\d)?分?(?:[:.]?(\d\d)秒?(?:[.,]\d+)?)?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/;
const TIME_AFTER_DATE =
  /(?:(?<=\d)t|,? (?:klo |at |a )?)(\d\d?(?:[:h時]|\.\d\d(?:\.\d\d)?$| ?[ap]m).*)$/;

export function parseTime(typed: string): Time | null {
  const text = searchKey(typed).replace(QUOTES, '');
  const [, hour, minute = 0, second = 0, half, utc, sign, zoneHour = 0, zoneMinute = 0] =
    TIME.exec(text) ?? [];
  if (!hour || +hour > (half ? 12 : 23) || +minute > 59 || +second > 59) return null;
  const hours = half ? (+hour % 12) + (half === 'p' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -60 : 60) * (+zoneHour * 60 + +zoneMinute);
  return { seconds: hours * 3600 + +minute * 60 + +second, zone: utc || sign ? zone : null };
}

function dayFrom(year = '', month: string | number = '', day = ''): number | null {
  if (!/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return null;
  const full = year.length === 4 ? +year : +year + (+year < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(full, +month - 1, +day));
  const exists = date.getUTCMonth() === +month - 1 && date.getUTCDate() === +day;
  return exists && full >= 1970 ? +date / 1000 / DAY : null;
}

function parseDay(text: string, order: DateOrder): number | null {
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1);
  const words = text.replace(/(?<=\d)(st|nd|rd|th|er)\b|\bof\b/g, '');
  const parts = compact ?? words.match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3 || /[^\w ./,年月日-]/.test(words)) return null;
  const [first = '', second, third] = parts;

  const name = parts.find((part) => part >= 'a');
  if (name) {
    const month = MONTHS.findIndex((starts) => starts.test(name)) + 1;
    const [a = '', b] = parts.filter((part) => part !== name);
    return a.length === 4 ? dayFrom(a, month, b) : dayFrom(b, month, a);
  }
  if (first.length === 4 || text.includes('年') || order === 'ymd') {
    return dayFrom(first, second, third);
  }
  return order === 'dmy' ? dayFrom(third, second, first) : dayFrom(third, first, second);
}

/** `order` counts only where the spelling leaves it open. */
export function parseDate(typed: string, order: DateOrder): SheetDate | null {
  const text = searchKey(typed)
    .replace(QUOTES, '')
    .replace(FILE_NAME_TIME, ' $1:$2$3')
    .replace(WEEKDAY, '')
    .trim();
  // Programs count seconds or milliseconds since 1970. These are 2001 to 2033.
  if (/^1\d{9}(\d{3}|\.\d+)?$/.test(text)) {
    const seconds = Number(text.slice(0, 10));
    return { day: Math.floor(seconds / DAY), time: { seconds: seconds % DAY, zone: 0 } };
  }
  // A date cell that lost its format is a count of days. These are 1982 to 2064.
  if (/^[3-5]\d{4}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) - EXCEL_1970) * DAY);
    const time = seconds % DAY ? { seconds: seconds % DAY, zone: null } : null;
    return { day: Math.floor(seconds / DAY), time };
  }
  const whole = parseDay(text, order);
  if (whole !== null) return { day: whole, time: null };
  const clock = TIME_AFTER_DATE.exec(text);
  const day = clock && parseDay(text.slice(0, clock.index), order);
  const time = parseTime(clock?.[1] ?? '');
  if (day === null || !time) return null;
  // Midnight is how programs write a date that has no time.
  return { day, time: time.seconds === 0 && time.zone === null ? null : time };
}

/** A date that can be read in several ways, and the day that each would make it. */
export interface DateQuestion {
  text: string;
  days: [DateOrder, number][];
}

/**
 * The order that all the dates agree on: one 14/06 settles every 03/04. Without such a date, or
 * with both a 14/06 and a 06/14, there is a question instead.
 */
export function* inferOrder(
  texts: Iterable<string>,
  orders: readonly DateOrder[],
): Generator<undefined, DateOrder | DateQuestion> {
  let possible = orders;
  const open: DateQuestion[] = [];
  for (const text of texts) {
    yield;
    if (/^\d{4}/.test(text)) continue;
    const days = orders.flatMap((order): DateQuestion['days'] => {
      const date = parseDate(text, order);
      return date ? [[order, date.day]] : [];
    });
    if (days.length === 0) continue;
    possible = possible.filter((order) => days.some(([fits]) => fits === order));
    if (days.some(([, day]) => day !== days[0]?.[1])) open.push({ text, days });
  }
  const left = possible.length > 0 ? possible : orders;
  for (const { text, days: all } of open) {
    const days = all.filter(([order]) => left.includes(order));
    if (days.some(([, day]) => day !== days[0]?.[1])) return { text, days };
  }
  return left[0] ?? 'dmy';
}

/** How far the device's zone is ahead of UTC at some moment. */
export type ZoneAt = (at: Seconds) => Seconds;

/** Noon stands in for a missing time, so that the day is the same in the zones around. */
export function momentOf({ day, time }: SheetDate, zoneAt: ZoneAt): Seconds {
  const local = day * DAY + (time?.seconds ?? DAY / 2);
  return local - (time?.zone ?? zoneAt(local - zoneAt(local)));
}

export function dayAt(at: Seconds, zoneAt: ZoneAt): number {
  return Math.floor((at + zoneAt(at)) / DAY);
}

export function makeDate(day: number): string {
  return new Date(day * DAY * 1000).toISOString().slice(0, 10);
}

/** Local date and time; UTC, marked Z, in the hour that comes twice when summer time ends. */
export function makeMoment(at: Seconds, zoneAt: ZoneAt): [date: string, time: string] {
  const local = at + zoneAt(at);
  const time = { seconds: local % DAY, zone: null };
  const comesBack = momentOf({ day: dayAt(at, zoneAt), time }, zoneAt) === at;
  const text = new Date((comesBack ? local : at) * 1000).toISOString();
  return [text.slice(0, 10), text.slice(11, 19) + (comesBack ? '' : 'Z')];
}
