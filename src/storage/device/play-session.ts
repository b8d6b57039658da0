import { hashId } from '../../domain/core/ids.ts';
import type { Seconds } from '../../domain/core/record.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';

export const IDLE_LIMIT: Seconds = 6 * 60 * 60;

/** Also when the clock has been put back, or the session would go on until it had caught up. */
export function hasLapsed(session: PlaySession, now: Seconds): boolean {
  return Math.abs(now - session.lastPlayedAt) >= IDLE_LIMIT;
}

export function openSession(firstMatch: string, at: Seconds): PlaySession {
  return { id: hashId(`${firstMatch} ${at}`), startedAt: at, lastPlayedAt: at, matches: [] };
}

export function including(ids: readonly string[], id: string, included = true): string[] {
  if (!included) return ids.filter((other) => other !== id);
  return ids.includes(id) ? [...ids] : [...ids, id];
}
