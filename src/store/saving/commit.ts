import { foldWith } from '../../domain/core/fold.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { afterChanges, isRecordChange } from '../../domain/records/changes.ts';
import {
  byId,
  KIND_NAMES,
  mergeRecords,
  type Records,
  someRecords,
} from '../../domain/records/kinds.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import { commitChanges } from '../../storage/commit.ts';
import type { Change } from '../../storage/device/changes.ts';
import { listingOf } from '../../storage/device/listing-of.ts';
import {
  type CommitProblem,
  ConflictError,
  UnwritableError,
  type WriteProblem,
} from '../../storage/errors.ts';
import { readRecords } from '../../storage/read.ts';
import { authoriseChanges, needsRecords } from '../authorise.ts';
import { changesPlayers, reseatInDraft, reseatingsFor, withReseatings } from '../play/reseating.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { appStore, withRecords } from '../state.ts';
import { storage, tabs } from '../storage.ts';
import { readAllPlayers } from './reading.ts';
import { afterQueuedWrites, enqueue, refresh, whenSaved, withRepair } from './saving.ts';

/** A log is stored whole. Past this many events that would hold up the frame that shows a tap. */
const LONG_LOG = 200;

/** Of the records that these changes name, those that are in memory. */
function inMemory(changes: readonly Change[]): Records {
  const { matches, players, club, tournaments } = appStore.getState();
  const named = changes.filter(isRecordChange);
  const pick = <Log>(kind: string, get: (id: string) => Log | undefined): Log[] =>
    named.flatMap((change) => (change.kind === kind && get(change.id)) || []);
  return someRecords({
    match: pick('match', (id) => matches.get(id)?.match),
    player: pick('player', (id) => players.get(id)),
    club: pick('club', () => club),
    tournament: pick('tournament', (id) => tournaments?.get(id)),
  });
}

/** Of the records that these changes name, those that are stored. */
async function inDatabase(changes: readonly Change[]): Promise<Records> {
  await Promise.all([whenSaved(), loadRules()]);
  const named = changes.filter(isRecordChange);
  const ids = Object.fromEntries(
    KIND_NAMES.map((kind) => [kind, named.flatMap((one) => (one.kind === kind ? one.id : []))]),
  );
  return (await readRecords(storage, ids)).records;
}

/** `commit` without its check, for changes that have passed it. False if they no longer fit. */
export function showThenWrite(changes: readonly Change[]): boolean {
  const after = afterChanges(inMemory(changes), changes, rulesFor);
  if (!after.ok) return false;
  const { match, player, club, tournament } = after.value;
  const seats = reseatingsFor(changes);
  reseatInDraft(seats);
  const state = appStore.getState();
  const views = match.map((log) => foldWith(rulesFor, log, state.matches.get(log.id)));
  appStore.setState({
    matches: withRecords(state.matches, views),
    players: withRecords(state.players, player),
    club: club[0] ?? state.club,
    tournaments:
      tournament.length > 0
        ? withRecords(state.tournaments ?? byId([]), tournament)
        : state.tournaments,
  });
  const listings = views.map((view) => listingOf(view, !state.matches.has(view.id), rulesFor));
  const isLong = match.some(({ events }) => events.length > LONG_LOG);
  void enqueue(withReseatings(changes, seats), listings, isLong ? afterPaint() : undefined);
  return true;
}

/**
 * Shows a list of changes and writes it straight after, as one. While writing fails, it stays on
 * screen and is tried again. The matches that it extends have to be open.
 *
 * Unless the PIN is needed, the changes show before this returns. `onSaved` runs in the same step,
 * so that a screen renders once. `isCurrent` checks what may change while the PIN is typed.
 */
export async function commit(
  changes: readonly Change[],
  onSaved?: () => void,
  isCurrent = (): boolean => true,
): Promise<Result<null, CommitProblem>> {
  const allowed = authoriseChanges(changes, inMemory(changes));
  if (allowed !== true && !(await allowed)) return refuse('cancelled');
  if (!isCurrent() || !showThenWrite(changes)) return refuse('changed');
  onSaved?.();
  return ok(null);
}

export function problemOf(error: unknown): Exclude<WriteProblem, 'cancelled'> {
  if (error instanceof ConflictError) return 'changed';
  return error instanceof UnwritableError && error.why === 'newer' ? 'deviceIsNewer' : 'notSaved';
}

/** `commitOrFail` without its check, for changes that have passed it. */
export async function writeThenShow(
  changes: readonly Change[],
  onProgress?: (share: number) => void,
): Promise<Result<null, WriteProblem>> {
  try {
    await loadRules();
    // If the players cannot be read, the write says why.
    if (changesPlayers(changes)) await readAllPlayers().catch(() => undefined);
    const seats = reseatingsFor(changes);
    const all = withReseatings(changes, seats);
    await afterQueuedWrites(() => withRepair(() => commitChanges(storage, all, onProgress)));
    reseatInDraft(seats);
  } catch (error) {
    return refuse(problemOf(error));
  }
  appStore.setState(({ archiveVersion }) => ({ archiveVersion: archiveVersion + 1 }));
  tabs.announce(null);
  await refresh(null);
  return ok(null);
}

/**
 * For a restore, an import or a link: writes the changes first and shows them after. If writing
 * fails, nothing has changed and nothing is tried again. `onProgress` may throw to cancel.
 */
export async function commitOrFail(
  changes: readonly Change[],
  onProgress?: (share: number) => void,
  isCurrent = (): boolean => true,
): Promise<Result<null, WriteProblem>> {
  try {
    // Otherwise a large restore would be read twice.
    const stored = needsRecords() ? await inDatabase(changes) : someRecords();
    const known = mergeRecords([stored, inMemory(changes)], rulesFor);
    if (!(await authoriseChanges(changes, known))) return refuse('cancelled');
  } catch (error) {
    return refuse(problemOf(error));
  }
  return isCurrent() ? writeThenShow(changes, onProgress) : refuse('changed');
}

/** The records that some changes touch, as they would be. Nothing is written. */
export async function previewChanges(
  changes: readonly Change[],
): Promise<Result<Records, 'conflict'>> {
  await loadRules();
  // Without the database, what is in memory is all that a commit could build on.
  const stored = await inDatabase(changes).catch(() => someRecords());
  return afterChanges(mergeRecords([stored, inMemory(changes)], rulesFor), changes, rulesFor);
}
