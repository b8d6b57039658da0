import { type FixtureMatch, hasBothSides } from './fixture.ts';
import type { ClubWithTournaments } from './in-club.ts';
import { fixtureById, type TournamentView } from './view.ts';

/**
 * Why a tournament does not count a match. `undecided`: it is in a dispute, or the results that
 * lead to it have not reached this device, so it must not be sent on as void.
 */
export type Exclusion = 'void' | 'undecided';

function exclusionOn(view: TournamentView, match: FixtureMatch): Exclusion {
  if (match.isMarked) return 'void';
  const fixture = fixtureById(view, match.fixture);
  const isEarly = view.status !== 'finished' && !(fixture && hasBothSides(fixture));
  return isEarly || view.pending.has(match.id) ? 'undecided' : 'void';
}

/** By id, for every finished match that its tournament does not count. */
export function exclusionsIn({ tournaments }: ClubWithTournaments): Map<string, Exclusion> {
  return new Map(
    [...tournaments.values()].flatMap((view) =>
      view.voided
        .filter(({ finished }) => finished)
        .map((match): [string, Exclusion] => [match.id, exclusionOn(view, match)]),
    ),
  );
}
