import type { UnreadRecord } from '../../domain/formats/unread.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import { storageKey } from '../../storage/database.ts';
import type { Change, DeviceChange } from '../../storage/device/changes.ts';
import type { Listing } from '../../storage/device/listing.ts';
import { UnwritableError } from '../../storage/errors.ts';
import { readIndex } from '../../storage/index-record.ts';
import { appStore } from '../state.ts';
import { stash, storage } from '../storage.ts';
import { pending, pendingChanges, showIndex, withPending } from './pending.ts';

const RETRY_MS = 2_000;

let queue: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** It holds the code of every record, which the first screen does not need. Every start fetches it. */
export const loadWriter = (): Promise<typeof import('./writer.ts')> => import('./writer.ts');

/** Writes and re-reads are queued, so that an old read never overwrites a newer state. */
export function afterQueuedWrites<Value>(task: () => Promise<Value>): Promise<Value> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** The records that are not saved yet, as they would be stored, and the players of open games. */
export function unsavedRecords(): UnreadRecord[] {
  const { matches, players } = appStore.getState();
  const records = new Map<string, object>();
  const addPlayer = (id: string): void => {
    const player = players.get(id);
    if (!player || records.has(storageKey('player', id))) return;
    records.set(storageKey('player', id), player);
    for (const event of player.events) if (event.type === 'merged') addPlayer(event.into);
  };
  for (const change of pendingChanges()) {
    const view = change.kind === 'match' ? matches.get(change.id) : undefined;
    const record = view?.match ?? (change.type === 'merge' && change.record);
    if (record) records.set(storageKey(change.kind, change.id), record);
    // The next page may not be able to read them from the database either.
    view?.setup.sides.flat().forEach(addPlayer);
  }
  return [...records].map(([key, record]) => ({ key, value: withFormatVersion(record) }));
}

/** Leaves the unsaved records for the next start. False if there are none, or no room. */
export function stashUnsaved(): boolean {
  const records = unsavedRecords();
  return records.length > 0 && stash.put(JSON.stringify(records));
}

/** Runs work on the database, which is migrated or mended first if the work finds that it must be. */
export async function withRepair<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UnwritableError) || error.why === 'newer') throw error;
    await (await loadWriter()).repairDatabase();
    return work();
  }
}

async function writePending(): Promise<void> {
  if (pending.length > 0) await (await loadWriter()).writeAll(refresh);
}

async function attempt(work: () => Promise<void>): Promise<void> {
  try {
    await withRepair(work);
    if (pending.length > 0) return;
    appStore.setState({ saving: 'ok' });
    stash.drop();
  } catch (error) {
    for (const write of pending) write.overdue = true;
    const newer = error instanceof UnwritableError && error.why === 'newer';
    appStore.setState({ saving: newer ? 'newer' : 'failing' });
    stashUnsaved();
    clearTimeout(retry);
    retry = setTimeout(() => void refresh(null), RETRY_MS);
  }
}

/** Writes changes that are already on screen. If that fails, it is tried again. */
export function enqueue(
  changes: readonly Change[],
  listings: readonly Listing[] = [],
  notBefore?: Promise<void>,
): Promise<void> {
  const write = { changes, listings, overdue: appStore.getState().saving !== 'ok' };
  pending.push(write);
  appStore.setState(({ index }) => ({ index: withPending(index, write) }));
  // A database that hangs gives no answer for seconds, in which the page may be gone.
  if (write.overdue) stashUnsaved();
  return afterQueuedWrites(async () => {
    await notBefore;
    await attempt(writePending);
  });
}

/** For what stays on this device. */
export function changeDevice(...changes: DeviceChange[]): Promise<void> {
  return enqueue(changes);
}

/** Catches up with the database: the index, and these open matches or with null all of them. */
export function refresh(ids: readonly string[] | null): Promise<void> {
  const catchUp = async (): Promise<void> => {
    showIndex(await storage.transact('readonly', readIndex));
    await writePending();
    const { matches, absent } = appStore.getState();
    const stale = [...matches.keys(), ...absent.keys()].filter((id) => ids?.includes(id) ?? true);
    if (stale.length > 0) await (await loadWriter()).readAgain(stale);
  };
  return afterQueuedWrites(() => attempt(catchUp));
}

/** Resolves once every write made so far has been tried. */
export async function whenSaved(): Promise<void> {
  await queue;
}
