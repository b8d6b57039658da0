import type { Seconds } from '../core/record.ts';
import { type Club, isDemoMatch } from './club.ts';
import { hasEnded, type MatchSummary } from './summary.ts';

export const DAY: Seconds = 24 * 60 * 60;

/** A backup is due after this many new results, or once one of them is this many days old. */
export const BACKUP_DUE = { results: 20, days: 30 } as const;

/** How many results the last backup lacks; 0 until that is worth a reminder. */
export function resultsToBackUp(club: Club, backedUpAt: Seconds, now: Seconds): number {
  const unsaved = club.matches.filter(
    (match) => match.endedAt > backedUpAt && hasEnded(match) && !isDemoMatch(club, match),
  );
  const due =
    unsaved.length >= BACKUP_DUE.results ||
    unsaved.some(({ endedAt }) => now - endedAt >= BACKUP_DUE.days * DAY);
  return due ? unsaved.length : 0;
}

/** Games that nobody has touched for a day, and that count nowhere until they are finished. */
export function forgottenGames({ matches }: Club, now: Seconds): MatchSummary[] {
  return matches.filter(({ standing, endedAt }) => standing === 'playing' && now - endedAt >= DAY);
}
