import { useLoaded } from '../../components/use-loaded.ts';
import { useApp } from '../../store/use-store.ts';
import { useStored } from '../match/shown.ts';
import { voidMatchIds } from '../match/tournament-hooks.ts';

/** A session's games, with those that a tournament has made void marked as such. */
export function useSessionGames(ids: readonly string[]): ReturnType<typeof useStored> {
  const { shown, absences } = useStored(ids);
  const matches = useApp((state) => state.matches);
  const tournaments = useApp((state) => state.tournaments);
  // It takes the whole club to tell, so a day without a tournament does not ask.
  const mayBeVoid = shown?.some(({ view }) => view.setup.fixture);
  const voided = useLoaded(
    () => (mayBeVoid ? voidMatchIds() : undefined),
    [mayBeVoid, matches, tournaments],
  );
  if (!shown || !mayBeVoid) return { shown, absences };
  const marked = voided && shown.map((game) => ({ ...game, isVoid: voided.has(game.view.id) }));
  return { shown: marked ?? null, absences };
}
