import { DAY } from '../../club/reminders.ts';

/** Day 0 of the two ways in which workbooks count days, in seconds since 1970. */
const EPOCHS = [Date.UTC(1899, 11, 31) / 1000, Date.UTC(1904, 0, 1) / 1000];

/** A moment this soon after day 0 is a time of day, or what Excel made of a score such as 50:37. */
const LONGEST_DURATION = 59 * DAY;

/** With a zone it names a moment, which is left to the importer. */
const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)T(?:(\d\d:\d\d:\d\d)(?:\.\d+)?|00:00:00(?:\.0+)?Z)$/;

function momentText(date: string, time = '00:00:00'): string {
  return time === '00:00:00' ? date : `${date} ${time}`;
}

function dateText(value: Date): string {
  if (Number.isNaN(+value)) return '#VALUE!';
  // A workbook has no time zone. Its times are fractions of a day, and a little off.
  const seconds = Math.round(+value / 1000);
  const [date = '', time = ''] = new Date(seconds * 1000).toISOString().split(/[T.]/);
  const epoch = EPOCHS.find((start) => seconds >= start && seconds < start + LONGEST_DURATION);
  if (epoch === undefined) return momentText(date, time);
  const hours = Math.floor((seconds - epoch) / 3600);
  return `${hours}`.padStart(2, '0') + time.slice(2);
}

/** As the text that a CSV file would hold, so that one reader serves both. */
export function cellText(value: unknown): string {
  if (value instanceof Date) return dateText(value);
  const text = `${value ?? ''}`;
  // A date that is stored in ISO form arrives as text.
  const [, date, time] = ISO_MOMENT.exec(text) ?? [];
  if (!date) return text;
  // A time of day on its own falls on day 0.
  return time && date < '1904-01-02' ? time : momentText(date, time);
}
