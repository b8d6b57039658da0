import { useLoaded } from '../../components/use-loaded.ts';
import { isCounted } from '../../domain/core/tally.ts';
import { useApp } from '../../store/use-store.ts';
import type { MatchDisplay } from './match-display.ts';
import { readExclusions } from './tournament-hooks.ts';

/** The games, each with what its tournament says of it. Null until that is known. */
export function useExclusions(games: MatchDisplay[] | null): MatchDisplay[] | null {
  const matches = useApp((state) => state.matches);
  const tournaments = useApp((state) => state.tournaments);
  // It takes the whole club to tell, so a game outside tournaments does not ask.
  const isWanted = games?.some(({ view }) => view.setup.fixture && isCounted(view));
  const exclusions = useLoaded(
    () => (isWanted ? readExclusions() : undefined),
    [isWanted, matches, tournaments],
  );
  if (!games || !isWanted) return games;
  if (!exclusions) return null;
  return games.map((game) => ({
    ...game,
    exclusion: game.exclusion ?? exclusions.get(game.view.id),
  }));
}
