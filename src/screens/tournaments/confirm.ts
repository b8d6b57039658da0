import { dequal } from 'dequal';
import { createStore } from 'zustand/vanilla';
import { showToast } from '../../components/Toast.tsx';
import type { ForcedEnd } from '../../domain/core/match.ts';
import type { Player } from '../../domain/core/player.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import {
  enterResult,
  type PlannedChanges,
  undoChanges,
} from '../../domain/records/fixture-changes.ts';
import type { TournamentCommand } from '../../domain/tournaments/commands.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { tournamentText as t } from '../../i18n/tournaments.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { commit } from '../../store/saving/commit.ts';
import { openMatches } from '../../store/saving/reading.ts';
import { appStore } from '../../store/state.ts';
import {
  newMatchInputs,
  stillAsShown,
  unopenedMatchIds,
  voidsNow,
} from '../../store/tournaments/fixtures.ts';
import { currentTournament, tournamentChanges } from '../../store/tournaments/tournaments.ts';
import { agreesToVoid } from './ask-voids.tsx';

type Planner = (view: TournamentView) => Result<Change[], keyof typeof t.problems>;

export interface ConfirmOptions {
  /** New players that a command refers to. */
  players?: readonly Player[];
  /** Says what the change removed, beside a button that undoes it. */
  removed?: string;
  onDone?: () => void;
}

/** The last change, if it removed something. */
export const undoStore = createStore<{ tournament: string; text: string; undo(): void } | null>(
  () => null,
);

function isUnchanged({ id, log, context }: TournamentView): boolean {
  const current = currentTournament(id);
  const ids = ({ matches }: typeof context): unknown =>
    matches.map((match) => [match.id, match.finished && match.places]);
  return (
    current?.log.events.length === log.events.length && dequal(ids(current.context), ids(context))
  );
}

/**
 * Commits what a planner gives for the tournament as it is now, after a warning if that voids
 * matches. Gives why not, or null.
 */
export async function tryChanges(
  id: string,
  planner: Planner,
  extras: ConfirmOptions = {},
): Promise<string | null> {
  const view = currentTournament(id);
  if (!view) return t.problems.gone;
  const planned = planner(view);
  if (!planned.ok) return t.problems[planned.code];
  // Nothing is awaited unless it has to be, so that most changes show with the tap.
  if (unopenedMatchIds(planned.value).length > 0)
    await openMatches(unopenedMatchIds(planned.value));
  const voids = voidsNow(planned.value);
  if (!voids) return t.problems.gone;
  if (voids.voided.length > 0 && !(await agreesToVoid(voids.voided, id))) return null;
  if (unopenedMatchIds(voids.changes).length > 0)
    await openMatches(unopenedMatchIds(voids.changes));

  const changes = [...planned.value, ...voids.changes];
  const onSaved = (): void => {
    const undo = (): void =>
      runChanges(id, (current) => ok(undoChanges(current, view, changes, now())));
    undoStore.setState(
      extras.removed ? { tournament: id, text: extras.removed, undo } : null,
      true,
    );
    extras.onDone?.();
  };
  const saved = await commit(changes, onSaved, () => isUnchanged(view));
  if (!saved.ok && saved.code === 'changed') showToast(t.problems.gone);
  return null;
}

/** For a button, which has nowhere of its own to show a refusal. */
export function runChanges(id: string, planner: Planner, extras?: ConfirmOptions): void {
  void tryChanges(id, planner, extras).then((problem) => problem && showToast(problem));
}

export function tryCommand(
  id: string,
  command: TournamentCommand,
  extras: ConfirmOptions = {},
): Promise<string | null> {
  return tryChanges(id, (view) => tournamentChanges(view, command, extras.players), extras);
}

export function runCommand(
  id: string,
  command: TournamentCommand,
  onDone?: () => void,
  removed?: string,
): void {
  runChanges(id, (view) => tournamentChanges(view, command), { onDone, removed });
}

/** Refuses once the fixture is no longer as it was shown. */
export function forFixture(
  shown: Fixture,
  plan: (view: TournamentView, fixture: Fixture) => PlannedChanges,
): Planner {
  return (view) => {
    const fixture = stillAsShown(view, shown);
    return fixture ? plan(view, fixture) : refuse('gone');
  };
}

/** A typed result or a forfeit. */
export async function tryResult(
  id: string,
  shown: Fixture,
  ending: ForcedEnd,
  onDone: () => void,
): Promise<string | null> {
  if (shown.match) await openMatches([shown.match.id]);
  const plan = forFixture(shown, (view, fixture) =>
    enterResult(
      view,
      fixture,
      ending,
      appStore.getState().matches.get(fixture.match?.id ?? ''),
      newMatchInputs(),
    ),
  );
  return tryChanges(id, plan, { onDone });
}
