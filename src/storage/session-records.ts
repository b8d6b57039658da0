import type { DeviceIndex } from '../core/device-index.ts';
import type { MatchView } from '../core/fold.ts';
import { isImported } from '../core/match.ts';
import { IDLE_LIMIT, type PlaySession } from '../core/play-session.ts';
import type { Seconds } from '../core/record.ts';
import {
  fileIntoSessions,
  openSession,
  type PlayedSpan,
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

  for (const { id, status, setup, lastPlayedAt, match } of views) {
    // A spreadsheet's thousands of results are the club's, and were no session on this device.
    if (isImported(match.events)) continue;
    if (status === 'playing' || today.has(id) || filed.has(id)) continue;
    if (joinToday === 'all' || (joinToday === 'recent' && now - lastPlayedAt < IDLE_LIMIT)) {
      session = withSpan(session ?? openSession(id, now), { id, from: now, to: now });
    } else {
      earlier.push({ id, from: setup.playedAt, to: lastPlayedAt });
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
