import { withPin } from '../../../components/pin-gate.ts';
import { showToast } from '../../../components/Toast.tsx';
import type { MatchView } from '../../../core/fold.ts';
import { receiveText } from '../../../i18n/share.ts';
import { tournamentPlayText as t } from '../../../i18n/tournament-play.ts';
import { voidedBy } from '../../../store/fixtures.ts';
import { planLinked, saveLinked } from '../../../store/linked-results.ts';
import type { Received } from '../../../store/sharing.ts';
import type { Fixture } from '../../../tournaments/fixture.ts';
import { orientation } from '../../../tournaments/results.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { confirmVoids } from '../confirm.tsx';

export function isGameFor(view: TournamentView, fixture: Fixture, { setup }: MatchView): boolean {
  return (
    setup.game === view.game && orientation(setup, fixture, view.surroundings.personOf) !== null
  );
}

/** Makes a game from a link the result of a fixture. Gives why not, or null. */
export async function takeLinked(
  [view, fixture]: [TournamentView, Fixture],
  [received, game]: [Received, MatchView],
  onDone: () => void,
): Promise<string | null> {
  const planned = await planLinked(view, fixture, game);
  if (!planned.ok) return t.linkProblems[planned.code];
  const save = async (): Promise<void> => {
    const saved = await saveLinked(received, planned.value, fixture);
    if (!saved.ok) return showToast(receiveText.problems[saved.code]);
    if (saved.value === 'diverged') showToast(t.diverged);
    onDone();
  };
  confirmVoids(view.id, voidedBy(planned.value, fixture.match?.id), () =>
    fixture.result ? withPin(save) : save(),
  );
  return null;
}
