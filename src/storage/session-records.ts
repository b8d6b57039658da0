import type { Seconds } from '../domain/core/record.ts';
import type { PlaySession, SavedSession } from '../domain/formats/saved-session.ts';
import { withFormatVersion } from '../domain/records/version.ts';
import { SESSION, type Transaction } from './database.ts';
import type { JoinToday } from './device/changes.ts';
import { type DeviceIndex, endIdleSession } from './device/index-state.ts';
import { hasLapsed, IDLE_LIMIT, openSession } from './device/play-session.ts';
import { parseSession } from './device/schemas.ts';
import { fileIntoSessions, isNear, type PlayedSpan, withSpan } from './device/session-filing.ts';
import { setAside } from './set-aside.ts';

export interface StoredSessions {
  sessions: PlaySession[];
  damaged: [string, unknown][];
  /** The keys of those that a later release wrote. */
  newer: string[];
}

export interface Filing {
  at: Seconds;
  joinToday: JoinToday;
  /** The sessions of the device that the matches come from, which they then keep. */
  sessions?: readonly SavedSession[];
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

function closed({ isOpen: _isOpen, ...session }: SavedSession): PlaySession {
  return session;
}

/** Two phones' sessions that are both still on are one afternoon. */
function joined(own: PlaySession | null, theirs: SavedSession): PlaySession {
  return own ? { ...own, matches: [...own.matches, ...theirs.matches] } : closed(theirs);
}

/** Gives each match that has ended a play session, unless it has one. */
export async function fileMatches(
  transaction: Transaction,
  index: DeviceIndex,
  spans: readonly PlayedSpan[],
  { at, joinToday, sessions = [] }: Filing,
): Promise<DeviceIndex> {
  const { sessions: past, damaged, newer } = await readSessions(transaction);
  let { session } = index;
  const filed = new Set([...past, ...(session ? [session] : [])].flatMap(({ matches }) => matches));
  const waiting = new Map(spans.filter(({ id }) => !filed.has(id)).map((span) => [span.id, span]));

  const restored = new Map<string, PlaySession>();
  for (const theirs of sessions.toSorted((a, b) => b.lastPlayedAt - a.lastPlayedAt)) {
    const matches = theirs.matches.filter((id) => waiting.delete(id));
    if (matches.length === 0) continue;
    const own = session?.id === theirs.id ? session : past.find(({ id }) => id === theirs.id);
    const whole = { ...theirs, matches: [...(own?.matches ?? []), ...matches] };
    if (session && own === session) session = { ...session, matches: whole.matches };
    else if (!own && theirs.isOpen && !hasLapsed(theirs, at)) session = joined(session, whole);
    else restored.set(theirs.id, closed(whole));
  }

  const earlier: PlayedSpan[] = [];
  for (const span of waiting.values()) {
    if (joinToday === 'all' || (joinToday === 'recent' && Math.abs(at - span.to) < IDLE_LIMIT)) {
      session = withSpan(session ?? openSession(span.id, at), { id: span.id, from: at, to: at });
    } else {
      earlier.push(span);
    }
  }
  const known = [...past.filter(({ id }) => !restored.has(id)), ...restored.values()];

  // A session's id comes from its first match, so filing again can arrive at an unread one's key.
  let noted: DeviceIndex = { ...index, session };
  for (const changed of [...restored.values(), ...fileIntoSessions(known, earlier)]) {
    const key = SESSION + changed.id;
    const inTheWay = damaged.find(([damagedKey]) => damagedKey === key);
    if (inTheWay) noted = setAside(transaction, noted, ...inTheWay);
    if (!newer.includes(key)) transaction.put(key, withFormatVersion(changed));
  }
  return noted;
}

/** Takes matches that are gone out of their sessions. */
export async function unfileMatches(
  transaction: Transaction,
  index: DeviceIndex,
  ids: readonly string[],
): Promise<DeviceIndex> {
  const gone = new Set(ids);
  const without = (session: PlaySession): PlaySession => ({
    ...session,
    matches: session.matches.filter((id) => !gone.has(id)),
  });
  for (const session of (await readSessions(transaction)).sessions) {
    if (session.matches.some((id) => gone.has(id)))
      transaction.put(SESSION + session.id, withFormatVersion(without(session)));
  }
  return { ...index, session: index.session && without(index.session) };
}

/** Moves a match whose date was edited, unless its session is still near. One with none gets none. */
export async function refileMatch(
  transaction: Transaction,
  index: DeviceIndex,
  span: PlayedSpan,
  now: Seconds,
): Promise<DeviceIndex> {
  const holds = ({ matches }: PlaySession): boolean => matches.includes(span.id);
  const past = (await readSessions(transaction)).sessions.filter(holds);
  const own = index.session && holds(index.session) ? [index.session] : past;
  if (own.length === 0 || own.some((session) => isNear(session, span))) return index;

  const left = endIdleSession(await unfileMatches(transaction, index, [span.id]), now);
  const joinToday = left.session && isNear(left.session, span) ? 'all' : 'recent';
  return fileMatches(transaction, left, [span], { at: now, joinToday });
}
