import memoizeOne from 'memoize-one';
import {
  playedMatches,
  playedMatchOf,
  type Sources,
  sourcesOf,
} from '../../domain/club/chance/evidence.ts';
import { summarise } from '../../domain/club/summary.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { loadedClub } from '../../store/club/club.ts';

// The lobby asks for each of the club's live games.
const playedIn = memoizeOne(playedMatches);

/** The matches of this space that a match's forecasts learn from. */
export async function clubSources(view: MatchView): Promise<Sources> {
  const club = await loadedClub();
  return sourcesOf(playedMatchOf(club, summarise(view)), playedIn(club, view.setup.game));
}
