import { summarise } from '../../club/summary.ts';
import { showOverlay } from '../../components/overlay.ts';
import type { MatchView } from '../../core/fold.ts';
import { currentClub, loadedClub, readClub } from '../../store/club.ts';
import { afterMatch, newlyVoid } from '../../tournaments/consequences.ts';
import { asFixtureMatch } from '../../tournaments/in-club.ts';
import type { TournamentView } from '../../tournaments/view.ts';
import { VoidDialog } from './VoidDialog.tsx';

/** Lists the matches that counted in each tournament as it was `earlier`, and are void now. */
async function report(earlier: (now: TournamentView) => TournamentView | undefined): Promise<void> {
  await readClub();
  const club = currentClub();
  if (!club) return;
  const voided = [...club.tournaments.values()].flatMap((now) => {
    const view = earlier(now);
    return view ? newlyVoid(view, now).map((fixture) => ({ scope: { club, view }, fixture })) : [];
  });
  if (voided.length > 0) showOverlay(<VoidDialog voided={voided} />);
}

/** Notes the tournaments as they are. Gives the function that reports what has become void since. */
export async function watchVoids(): Promise<() => Promise<void>> {
  const { tournaments } = await loadedClub();
  return () => report(({ id }) => tournaments.get(id));
}

/** Reports what has become void since a game was like this. */
export function reportVoidsSince(game: MatchView): Promise<void> {
  return report((now) =>
    now.id === game.setup.fixture?.tournament
      ? afterMatch(now, game.id, asFixtureMatch(summarise(game)))
      : undefined,
  );
}
