import { isLateEdit } from '../../club/revisions.ts';
import { showOverlay } from '../../components/overlay.ts';
import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import type { MatchView } from '../../core/fold.ts';
import type { Player } from '../../core/player.ts';
import { tournamentText as t } from '../../i18n/tournament.ts';
import { currentClub, loadedClub } from '../../store/club.ts';
import { asMerged, type MatchEdit, saveEdit, voidedBy } from '../../store/fixtures.ts';
import { now } from '../../store/sources.ts';
import { changeTournament, currentTournament } from '../../store/tournaments.ts';
import type { Command } from '../../tournaments/commands.ts';
import { afterChanges, newlyVoid } from '../../tournaments/consequences.ts';
import type { Fixture } from '../../tournaments/fixture.ts';
import { VoidDialog } from './VoidDialog.tsx';

/** Acts at once or, if that voids matches, when the organiser has seen which. */
export function confirmVoids(
  tournament: string | undefined,
  voided: readonly Fixture[],
  action: () => void,
): void {
  const club = currentClub();
  const view = club?.tournaments.get(tournament ?? '');
  const listed = club && view ? voided.map((fixture) => ({ scope: { club, view }, fixture })) : [];
  if (listed.length === 0) action();
  else showOverlay(<VoidDialog voided={listed} action={action} />);
}

/** For screens outside the tournament's own. `after` is a match as it is about to become. */
export async function confirmMatch(after: MatchView, action: () => void): Promise<void> {
  await loadedClub();
  confirmVoids(after.setup.fixture?.tournament, voidedBy(after), action);
}

/** The same for games from a link, which are merged with this device's copies. */
export async function confirmReceived(
  games: readonly MatchView[],
  action: () => void,
): Promise<void> {
  const [first, ...others] = games;
  if (!first) return action();
  return confirmMatch(await asMerged(first), () => void confirmReceived(others, action));
}

export function commitEdit(edit: MatchEdit, onDone: () => void): void {
  const { before, after } = edit;
  const save = (): void => (saveEdit(edit) ? onDone() : showToast(t.problems.gone));
  confirmVoids(after.setup.fixture?.tournament, voidedBy(after), () =>
    before && isLateEdit(before, now()) ? withPin(save) : save(),
  );
}

interface Extras {
  /** New players that the command refers to. */
  players?: readonly Player[];
  onDone?: () => void;
}

/** Carries out a command, after a warning if it voids matches. Gives why not, or null. */
export function tryCommand(id: string, command: Command, extras: Extras = {}): string | null {
  const view = currentTournament(id);
  if (!view) return t.problems.gone;
  const decision = command(view);
  if (!decision.ok) return t.problems[decision.code];
  confirmVoids(id, newlyVoid(view, afterChanges(view, decision.value)), () => {
    const decided: Command = (current) => (current === view ? decision : command(current));
    const changed = changeTournament(id, decided, extras.players);
    if (changed.ok) extras.onDone?.();
    else showToast(t.problems[changed.code]);
  });
  return null;
}

/** For a button, which has nowhere of its own to show a refusal. */
export function runCommand(id: string, command: Command, onDone?: () => void): void {
  const problem = tryCommand(id, command, { onDone });
  if (problem) showToast(problem);
}
