import { useLoaded } from '../../../components/use-loaded.ts';
import { playedBy } from '../../../domain/club/milestones.ts';
import type { MatchSummary } from '../../../domain/club/summary.ts';
import { afterPaint } from '../../../platform/after-paint.ts';
import { type Counted, countAll, countFor } from '../count-matches.ts';
import type { MemberProps } from '../scope.ts';

/** Enough for a steady figure for each finish, and quick to read however large the club is. */
const CLUB_MATCHES = 300;

/** All of a member's matches, counted. The logs are read once the rest of the profile is on screen. */
export function useOwnCounts({ scope, member }: MemberProps): Counted[] | undefined {
  const { club, game, part } = scope;
  const read = async (): Promise<Counted[]> => {
    if (!part.figures) return [];
    await afterPaint();
    return countFor(member, part.figures, playedBy(club, member, game));
  };
  // The club's own notice tells when storage does not answer.
  return useLoaded(() => read().catch(() => undefined), [club, member]);
}

/** The latest of the club's matches, counted after the member's own. */
export function useClubCounts(
  { part: { figures } }: MemberProps['scope'],
  matches: readonly MatchSummary[],
  isDue: boolean,
): unknown[] | undefined {
  const read = async (): Promise<unknown[]> => {
    if (!figures) return [];
    await afterPaint();
    // A spreadsheet's rows have no moves, and would crowd out the matches that do.
    return countAll(figures, matches.filter(({ imported }) => !imported).slice(-CLUB_MATCHES));
  };
  return useLoaded(() => (isDue ? read().catch(() => []) : undefined), [matches, isDue]);
}
