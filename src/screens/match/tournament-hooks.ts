import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { MatchView } from '../../core/fold.ts';
import type { MatchChange } from '../../core/match.ts';
import { shellText } from '../../i18n/shell.ts';
import { appendToMatch, type Change } from '../../records/changes.ts';
import { commit } from '../../store/commit.ts';
import { now } from '../../store/sources.ts';
import { hasTournament } from '../../store/tournament-reading.ts';

/** Nothing of tournaments is loaded for a game that is in none. */
const load = (): Promise<typeof import('../tournaments/Elsewhere.tsx')> =>
  import('../tournaments/Elsewhere.tsx');

type Tournaments = Awaited<ReturnType<typeof load>>;

/** Undefined when there is no telling. */
async function marksFor(
  changes: readonly Change[],
  tournament?: string,
): Promise<Change[] | null | undefined> {
  if (!(await hasTournament(tournament))) return [];
  const tournaments = await load().catch(() => undefined);
  return tournaments?.confirmedMarks(changes);
}

/**
 * Shows the matches that these changes would void, if any. Gives the changes to commit, with those
 * that keep the matches void, or null if the user declines.
 */
export async function confirmVoids(changes: readonly Change[]): Promise<Change[] | null> {
  const marks = await marksFor(changes);
  if (marks === undefined) showToast(shellText.brokenHelp);
  return marks ? [...changes, ...marks] : null;
}

/**
 * The same for changes to one game, which acts at once where that is in no tournament. `action`
 * commits them, together with `marks`.
 */
export function withVoidCheck(
  view: MatchView,
  changes: readonly MatchChange[],
  action: (marks: readonly Change[]) => void,
): void {
  const { fixture } = view.setup;
  if (!fixture) {
    action([]);
    return;
  }
  void marksFor([appendToMatch(view.id, changes, now())], fixture.tournament).then((marks) => {
    // A game in play must be able to end, even if the tournament's code cannot be loaded.
    if (marks || (marks === undefined && view.status === 'playing')) action(marks ?? []);
    else if (marks === undefined) showToast(shellText.brokenHelp);
  });
}

/** After that warning and the organiser's PIN, where they apply. */
export function deleteMatch(view: MatchView, onDone: (undo: () => void) => void): void {
  logWithCare(view, { type: 'deleted' }, (marks) => {
    const voided = marks.filter((mark) => mark.type === 'append');
    onDone(() => {
      const at = now();
      commit([
        appendToMatch(view.id, [{ type: 'restored' }], at),
        ...voided.map(({ id }) => appendToMatch(id, [{ type: 'reinstated' }], at)),
        { type: 'played', match: view.id, at },
      ]);
    });
  });
}

export function restoreMatch(view: MatchView): void {
  logWithCare(view, { type: 'restored' });
}

function logWithCare(
  view: MatchView,
  change: MatchChange,
  onDone?: (marks: readonly Change[]) => void,
): void {
  withVoidCheck(view, [change], (marks) =>
    withPin(() => {
      const at = now();
      commit([
        appendToMatch(view.id, [change], at),
        ...marks,
        { type: 'played', match: view.id, at },
      ]);
      onDone?.(marks);
    }),
  );
}

/** The finished matches that are void in their tournaments. None, if those cannot be loaded. */
export async function voidMatchIds(): Promise<ReadonlySet<string>> {
  const tournaments = (await hasTournament()) ? await load().catch(() => undefined) : undefined;
  return (await tournaments?.readVoidIds()) ?? new Set();
}

/** Undefined while it loads or is not wanted. No screen fails for the lack of it. */
export function useTournamentParts(
  isWanted: () => boolean | Promise<boolean>,
): Tournaments | undefined {
  const loadIfWanted = async (): Promise<Tournaments | undefined> =>
    (await isWanted()) ? load() : undefined;
  return useLoaded(() => loadIfWanted().catch(() => undefined), []);
}
