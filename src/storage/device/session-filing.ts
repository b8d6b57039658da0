import { durationOf, type MatchView } from '../../domain/core/fold.ts';
import { isImported } from '../../domain/core/match.ts';
import type { Seconds } from '../../domain/core/record.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { IDLE_LIMIT, including, openSession } from './play-session.ts';

export interface PlayedSpan {
  id: string;
  from: Seconds;
  to: Seconds;
}

/** An edited date takes the whole game along, although its moves keep the times of their entry. */
export function spanOf(view: MatchView): PlayedSpan {
  const from = view.setup.playedAt;
  return { id: view.id, from, to: view.lastPlayedAt === from ? from : from + durationOf(view) };
}

export function isNear(session: PlaySession, { from, to }: PlayedSpan): boolean {
  return from - session.lastPlayedAt < IDLE_LIMIT && session.startedAt - to < IDLE_LIMIT;
}

export function withSpan(session: PlaySession, { id, from, to }: PlayedSpan): PlaySession {
  return {
    id: session.id,
    startedAt: Math.min(session.startedAt, from),
    lastPlayedAt: Math.max(session.lastPlayedAt, to),
    matches: including(session.matches, id),
  };
}

/** Files matches that were played elsewhere by when they were played. Gives the changed sessions. */
export function fileIntoSessions(
  sessions: readonly PlaySession[],
  spans: readonly PlayedSpan[],
): PlaySession[] {
  const all = new Map(sessions.map((session) => [session.id, session]));
  const changed = new Map<string, PlaySession>();
  let latest: PlaySession | undefined;
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const fits = (session: PlaySession): boolean => isNear(session, span);
    const near = latest && fits(latest) ? latest : [...all.values()].find(fits);
    latest = withSpan(near ?? openSession(span.id, span.from), span);
    all.set(latest.id, latest);
    changed.set(latest.id, latest);
  }
  return [...changed.values()];
}

/** Null for a match that gets no session: a spreadsheet's results were not played on this device. */
export function spanToFile(view: MatchView): PlayedSpan | null {
  return view.status === 'playing' || isImported(view.match.events) ? null : spanOf(view);
}
