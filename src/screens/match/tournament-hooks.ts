import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { foldMatch, type MatchView } from '../../core/fold.ts';
import { append, type MatchChange } from '../../core/match.ts';
import { shellText } from '../../i18n/shell.ts';
import { logChange } from '../../store/play.ts';
import { now } from '../../store/sources.ts';
import { hasTournament } from '../../store/tournament-reading.ts';

/** Nothing of tournaments is loaded for a game that is in none. */
const load = (): Promise<typeof import('../tournaments/Elsewhere.tsx')> =>
  import('../tournaments/Elsewhere.tsx');

type Tournaments = Awaited<ReturnType<typeof load>>;

function withTournaments(use: (tournaments: Tournaments) => Promise<void>): void {
  load()
    .then(use)
    .catch(() => showToast(shellText.brokenHelp));
}

/** Acts at once or, where the changes void later matches of a tournament, after a warning. */
export function withVoidCheck(
  view: MatchView,
  changes: readonly MatchChange[],
  action: () => void,
): void {
  // Nothing follows from a game until it has ended, and `reportEnding` tells what does then.
  if (!view.setup.fixture || view.status === 'playing') {
    action();
    return;
  }
  const after = foldMatch(view.rules, append(view.match, changes, now()));
  withTournaments(({ confirmMatch }) => confirmMatch(after, action));
}

/** After that warning and the organiser's PIN, where they apply. */
export function deleteMatch(view: MatchView, onDone: () => void): void {
  logWithCare(view, { type: 'deleted' }, onDone);
}

export function restoreMatch(view: MatchView): void {
  logWithCare(view, { type: 'restored' });
}

function logWithCare(view: MatchView, change: MatchChange, onDone?: () => void): void {
  withVoidCheck(view, [change], () =>
    withPin(() => {
      logChange(view.id, change);
      onDone?.();
    }),
  );
}

/** The same warning for the games of a link, which may correct results that are here. */
export function withReceivedCheck(views: readonly MatchView[], action: () => void): void {
  const games = views.filter(({ setup }) => setup.fixture);
  if (games.length === 0) action();
  else withTournaments(({ confirmReceived }) => confirmReceived(games, action));
}

/** For work on many records, whose effect is known only once it is done. Then its voids are listed. */
export async function withVoidReport<Value>(work: () => Promise<Value>): Promise<Value> {
  // The work goes ahead even if the report cannot be loaded.
  const tournaments = (await hasTournament()) ? await load().catch(() => undefined) : undefined;
  const report = await tournaments?.watchVoids();
  const value = await work();
  void report?.();
  return value;
}

/** A game's last move is saved at once like any other, so what it voids is listed afterwards. */
export function reportEnding(before: MatchView, after: MatchView): void {
  if (before.setup.fixture && before.status === 'playing' && after.status === 'finished') {
    withTournaments(({ reportVoidsSince }) => reportVoidsSince(before));
  }
}

/** The finished matches that are void in their tournaments. None, if those cannot be loaded. */
export function voidMatchIds(): Promise<ReadonlySet<string>> {
  return load().then(
    ({ readVoidIds }) => readVoidIds(),
    () => new Set(),
  );
}

/** Undefined while it loads or is not wanted. No screen fails for the lack of it. */
export function useTournamentParts(
  isWanted: () => boolean | Promise<boolean>,
): Tournaments | undefined {
  const loadIfWanted = async (): Promise<Tournaments | undefined> =>
    (await isWanted()) ? load() : undefined;
  return useLoaded(() => loadIfWanted().catch(() => undefined), []);
}
