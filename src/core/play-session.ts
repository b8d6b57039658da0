import type { Seconds } from './record.ts';

/** An afternoon of games. It belongs to one device and is never shared. */
export interface PlaySession {
  id: string;
  startedAt: Seconds;
  lastPlayedAt: Seconds;
  /** The matches that ended in it. */
  matches: string[];
}

export const IDLE_LIMIT: Seconds = 6 * 60 * 60;

export function isIdle(session: PlaySession, now: Seconds): boolean {
  return now - session.lastPlayedAt >= IDLE_LIMIT;
}

export function including(ids: readonly string[], id: string, included = true): string[] {
  if (!included) return ids.filter((other) => other !== id);
  return ids.includes(id) ? [...ids] : [...ids, id];
}
