import { type DeviceIndex, endIdleSession } from '../core/device-index.ts';
import type { MatchView } from '../core/fold.ts';
import { isImported } from '../core/match.ts';
import { IDLE_LIMIT, including, type PlaySession } from '../core/play-session.ts';
import type { Seconds } from '../core/record.ts';
import {
  fileIntoSessions,
  isNear,
  openSession,
  type PlayedSpan,
  spanOf,
  withSpan,
} from '../core/session-filing.ts';
import { parseSession } from '../formats/device-records.ts';
import { stamp } from '../formats/version.ts';
import { SESSION, type Transaction } from './database.ts';
import { setAside } from './set-aside.ts';

export interface StoredSessions {
  sessions: PlaySession[];
  damaged: [string, unknown][];
  /** The keys of those that a later release wrote. */
  newer: string[];
}

export interface Filing {
  now: Seconds;
  /** Which finished matches join today's History. The rest are filed by when they were played. */
  joinToday: 'all' | 'recent' | 'none';
}

export async function readSessions(transaction: Transaction): Promise<StoredSessions> {
  const read: StoredSessions = { sessions: [], damaged: [], newer: [] };
  for (const [key, raw] of await transaction.entries(SESSION)) {
    const session = parseSession(raw);
    if (session.ok) read.sessions.push(session.value);
    else if (session.code === 'damaged') read.damaged.push([key, raw]);
    else read.newer.push(key);
  }
  return read;
}

/** Gives each ended match a play session, unless it has one. */
export async function fileMatches(
  transaction: Transaction,
  index: DeviceIndex,
  views: readonly MatchView[],
  { now, joinToday }: Filing,
): Promise<DeviceIndex> {
  const { sessions: past, damaged, newer } = await readSessions(transaction);
  let { session } = index;
  const today = new Set(session?.matches);
  const filed = new Set(past.flatMap(({ matches }) => matches));
  const earlier: PlayedSpan[] = [];

  for (const view of views) {
    const { id, status, match } = view;
    // A spreadsheet's thousands of results are the club's, and were no session on this device.
    if (isImported(match.events)) continue;
    if (status === 'playing' || today.has(id) || filed.has(id)) continue;
    const span = spanOf(view);
    if (joinToday === 'all' || (joinToday === 'recent' && now - span.to < IDLE_LIMIT)) {
      session = withSpan(session ?? openSession(id, now), { id, from: now, to: now });
    } else {
      earlier.push(span);
    }
  }

  // A session's id comes from its first match, so filing again can arrive at an unread one's key.
  let noted: DeviceIndex = { ...index, session };
  for (const changed of fileIntoSessions(past, earlier)) {
    const key = SESSION + changed.id;
    const inTheWay = damaged.find(([damagedKey]) => damagedKey === key);
    if (inTheWay) noted = setAside(transaction, noted, ...inTheWay);
    if (!newer.includes(key)) transaction.put(key, stamp(changed));
  }
  return noted;
}

/** Moves a match whose date was edited, unless its session is still near. One with none gets none. */
export async function refileMatch(
  transaction: Transaction,
  index: DeviceIndex,
  view: MatchView,
  now: Seconds,
): Promise<DeviceIndex> {
  const span = spanOf(view);
  const holds = ({ matches }: PlaySession): boolean => matches.includes(view.id);
  const without = (session: PlaySession): PlaySession => ({
    ...session,
    matches: including(session.matches, view.id, false),
  });
  const past = (await readSessions(transaction)).sessions.filter(holds);
  const own = index.session && holds(index.session) ? [index.session] : past;
  if (own.length === 0 || own.some((session) => isNear(session, span))) return index;

  for (const session of past) transaction.put(SESSION + session.id, stamp(without(session)));
  const left = endIdleSession({ ...index, session: index.session && without(index.session) }, now);
  const joinToday = left.session && isNear(left.session, span) ? 'all' : 'recent';
  return fileMatches(transaction, left, [view], { now, joinToday });
}
