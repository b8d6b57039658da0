import type { Gap } from '../../club/gaps.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { counts } from '../../core/tally.ts';
import { useGaps } from '../../store/gaps.ts';
import { useApp } from '../../store/use-store.ts';
import { useStored } from '../match/shown.ts';
import { voidMatchIds } from '../match/tournament-hooks.ts';

interface SessionGames extends ReturnType<typeof useStored> {
  /** The lost tournaments that may have made some of them void. Then no tally can be trusted. */
  gaps: Gap[];
}

/** A session's games, with those that a tournament has made void marked as such. */
export function useSessionGames(ids: readonly string[]): SessionGames {
  const { shown, absences } = useStored(ids);
  const matches = useApp((state) => state.matches);
  const tournaments = useApp((state) => state.tournaments);
  // It takes the whole club to tell, so a day without a tournament does not ask.
  const mayBeVoid = shown?.some(({ view }) => view.setup.fixture);
  const voided = useLoaded(
    () => (mayBeVoid ? voidMatchIds() : undefined),
    [mayBeVoid, matches, tournaments],
  );
  const gaps = useGaps().filter(({ kind, id }) =>
    shown?.some(
      ({ view }) => kind === 'tournament' && view.setup.fixture?.tournament === id && counts(view),
    ),
  );
  if (!shown || !mayBeVoid) return { shown, absences, gaps };
  const marked = voided && shown.map((game) => ({ ...game, isVoid: voided.has(game.view.id) }));
  return { shown: marked ?? null, absences, gaps };
}
