import { type Attempt, isAttemptDeleted, lastChangedAt } from '../core/attempt.ts';
import type { Seconds } from '../core/record.ts';
import { type Club, isDemoMatch } from './club.ts';
import { BACKUP_DUE } from './limits.ts';
import { hasEnded, type MatchSummary } from './summary.ts';

export const DAY: Seconds = 24 * 60 * 60;

/** How many results the last backup lacks; 0 until that is worth a reminder. */
export function resultsToBackUp(club: Club, backedUpAt: Seconds, now: Seconds): number {
  const anyDemo = club.members.some(({ demo }) => demo);
  const unsaved = club.matches.filter(
    (match) =>
      match.endedAt > backedUpAt && hasEnded(match) && !(anyDemo && isDemoMatch(club, match)),
  );
  const due =
    unsaved.length >= BACKUP_DUE.results ||
    unsaved.some(({ endedAt }) => now - endedAt >= BACKUP_DUE.days * DAY);
  return due ? unsaved.length : 0;
}

/** The same for practice. Only age makes it due, since one outing can have dozens of attempts. */
export function attemptsToBackUp(
  attempts: Iterable<Attempt>,
  backedUpAt: Seconds,
  now: Seconds,
): number {
  const unsaved = [...attempts].filter(
    (one) => lastChangedAt(one) > backedUpAt && !isAttemptDeleted(one),
  );
  const due = unsaved.some((one) => now - lastChangedAt(one) >= BACKUP_DUE.days * DAY);
  return due ? unsaved.length : 0;
}

/** Games that nobody has touched for a day, and that count nowhere until they are finished. */
export function forgottenGames({ matches }: Club, now: Seconds): MatchSummary[] {
  return matches.filter(({ standing, endedAt }) => standing === 'playing' && now - endedAt >= DAY);
}
