import { useEffect, useRef } from 'preact/hooks';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import type { MatchChange } from '../../domain/core/match.ts';
import { type Append, appendToMatch } from '../../domain/records/changes.ts';
import type { Exclusion } from '../../domain/tournaments/exclusions.ts';
import { shellText } from '../../i18n/shell.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { commit } from '../../store/saving/commit.ts';
import { hasTournament } from '../../store/tournaments/reading.ts';
import { useApp } from '../../store/use-store.ts';

/** Nothing of tournaments is loaded for a game that is in none. */
const load = (): Promise<typeof import('../tournaments/for-other-screens.tsx')> =>
  import('../tournaments/for-other-screens.tsx');

type Tournaments = Awaited<ReturnType<typeof load>>;

/** Null if the user declines, and undefined when there is no telling. */
async function marksFor(
  changes: readonly Change[],
  tournament?: string,
): Promise<Append[] | null | undefined> {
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
 * commits them, together with `marks`. Gives whether they were saved.
 */
export async function withVoidCheck(
  view: MatchView,
  changes: readonly MatchChange[],
  action: (marks: readonly Append[]) => Promise<boolean>,
): Promise<boolean> {
  const { fixture } = view.setup;
  const marks = fixture
    ? await marksFor([appendToMatch(view.id, changes, now())], fixture.tournament)
    : [];
  // A game in play must be able to end, even if the tournament's code cannot be loaded.
  const goesAhead = marks === undefined ? view.status === 'playing' : marks !== null;
  if (goesAhead) return action(marks ?? []);
  if (marks === undefined) showToast(shellText.brokenHelp);
  return false;
}

/** True only where it is known that the changes need no warning. */
export type IsHarmless = (changes: readonly Change[]) => boolean;

/** Reads a game's tournament ahead of its last move, so that the move is saved with the tap. */
export function useIsHarmless({ setup: { fixture } }: MatchView): IsHarmless {
  const check = useRef<IsHarmless | null>(null);
  useEffect(() => {
    if (!fixture) return undefined;
    const watching = hasTournament(fixture.tournament).then(async (isHere) => {
      const tournaments = isHere ? await load() : undefined;
      check.current = tournaments?.isHarmless ?? (() => true);
      return tournaments?.watchClub();
    });
    const stopping = watching.catch(() => undefined);
    return () => void stopping.then((stop) => stop?.());
  }, [fixture?.tournament]);
  return (changes) => !fixture || (check.current?.(changes) ?? false);
}

/** After that warning, where it applies. `undo` also unvoids. */
export function deleteMatch(view: MatchView, onDone: (undo: () => void) => void): void {
  commitWithVoidCheck(view, { type: 'deleted' }, (marks) => {
    const voided = marks.filter(({ events }) => events[0]?.type === 'voided');
    onDone(() => {
      const at = now();
      void commit([
        appendToMatch(view.id, [{ type: 'restored' }], at),
        ...voided.map(({ id }) => appendToMatch(id, [{ type: 'reinstated' }], at)),
        { type: 'played', match: view.id, at },
      ]);
    });
  });
}

export function restoreMatch(view: MatchView): void {
  commitWithVoidCheck(view, { type: 'restored' });
}

function commitWithVoidCheck(
  view: MatchView,
  change: MatchChange,
  onDone?: (marks: readonly Append[]) => void,
): void {
  void withVoidCheck(view, [change], async (marks) => {
    const at = now();
    const played: Change = { type: 'played', match: view.id, at };
    const changes = [appendToMatch(view.id, [change], at), ...marks, played];
    return (await commit(changes, () => onDone?.(marks))).ok;
  });
}

/** None, if the tournaments cannot be loaded. */
export async function readExclusions(): Promise<ReadonlyMap<string, Exclusion>> {
  const tournaments = (await hasTournament()) ? await load().catch(() => undefined) : undefined;
  return (await tournaments?.clubExclusions()) ?? new Map();
}

/** Undefined while it loads or is not wanted. No screen fails for the lack of it. */
export function useTournamentParts(
  isWanted: () => boolean | Promise<boolean>,
): Tournaments | undefined {
  // Start-up may still be taking in a tournament that the last page could not save.
  const ready = useApp((state) => state.ready);
  const loadIfWanted = async (): Promise<Tournaments | undefined> =>
    (await isWanted()) ? load() : undefined;
  return useLoaded(() => (ready ? loadIfWanted().catch(() => undefined) : undefined), [ready]);
}
