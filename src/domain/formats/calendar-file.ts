// An iCalendar file, as RFC 5545 lays it out.
import { addDays } from '../core/days.ts';
import type { Seconds } from '../core/record.ts';
import type { MatchDay } from '../tournaments/settings.ts';

/** Its time names no zone, so that a calendar shows it as it is on the clock at the venue. */
export interface CalendarEntry extends MatchDay {
  /** A calendar that imports it again updates the entry that has this id. */
  id: string;
  title: string;
  details: string;
  isCancelled: boolean;
}

export interface Calendar {
  name: string;
  entries: readonly CalendarEntry[];
  madeAt: Seconds;
  /** A calendar takes an entry over the one that it has only if this is higher. */
  revision: number;
}

const LINE_BYTES = 75;
const DURATION = 'PT2H';

/** Section 3.3.11, which allows no other control character either. */
function escaped(text: string): string {
  return text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');
}

function bytesOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/** Section 3.1: a long line goes on after a space on the next, and is never cut inside a character. */
function folded(line: string): string {
  let [text, bytes] = ['', 0];
  for (const character of line) {
    if (bytes + bytesOf(character) > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += bytesOf(character);
  }
  return `${text}\r\n`;
}

const compact = (text: string): string => text.replace(/[-:]/g, '');

function whenLines({ date, time }: MatchDay): string[] {
  return time
    ? [`DTSTART:${compact(`${date}T${time}`)}00`, `DURATION:${DURATION}`]
    : [`DTSTART;VALUE=DATE:${compact(date)}`, `DTEND;VALUE=DATE:${compact(addDays(date, 1))}`];
}

export function makeCalendar({ name, entries, madeAt, revision }: Calendar): string {
  const stamp = `${compact(new Date(madeAt * 1000).toISOString().slice(0, 19))}Z`;
  const linesOf = (entry: CalendarEntry): string[] => [
    'BEGIN:VEVENT',
    `UID:${escaped(entry.id)}`,
    `DTSTAMP:${stamp}`,
    `SEQUENCE:${revision}`,
    ...whenLines(entry),
    `SUMMARY:${escaped(entry.title)}`,
    `DESCRIPTION:${escaped(entry.details)}`,
    `STATUS:${entry.isCancelled ? 'CANCELLED' : 'CONFIRMED'}`,
    'END:VEVENT',
  ];
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Fifty//League//EN',
    `X-WR-CALNAME:${escaped(name)}`,
    ...entries.flatMap(linesOf),
    'END:VCALENDAR',
  ]
    .map(folded)
    .join('');
}
