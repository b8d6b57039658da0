import type { DeviceIndex, IndexChange } from '../core/device-index.ts';
import type { Backup } from '../formats/backup.ts';
import { stamp } from '../formats/version.ts';
import { commit, type Write } from '../storage/commit.ts';
import { transact } from '../storage/database.ts';
import { readIndex, Unwritable } from '../storage/index-record.ts';
import { dropRescued, stash } from '../storage/rescue.ts';
import { announce } from '../storage/tabs.ts';
import { appStore, withRecords } from './state.ts';

const RETRY_MS = 2_000;

interface Pending extends Write {
  /** Play went on after this failed, so it is too late to take it back as a stale tap. */
  overdue?: boolean;
}

/** What the screen shows but the database does not hold yet, oldest first. */
let pending: Pending[] = [];
let queue: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Writes and re-reads take turns, so that an old read never overwrites a newer state. */
export function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

function isPending(id: string): boolean {
  return pending.some(({ match }) => match?.log.id === id);
}

function showIndex(stored: DeviceIndex): void {
  appStore.setState({ index: pending.reduce((index, write) => write.index(index), stored) });
}

function latest<Item extends { id: string }>(records: readonly Item[]): Item[] {
  return [...withRecords(new Map<string, Item>(), records).values()];
}

/** The latest log of each record that is not saved yet. */
export function unsavedRecords(writes: readonly Write[] = pending): Omit<Backup, 'unread'> {
  return {
    matches: latest(writes.flatMap(({ match }) => match?.log ?? [])),
    players: latest(writes.flatMap(({ match, logs }) => (match ?? logs)?.players ?? [])),
    club: writes.flatMap(({ logs }) => logs?.club ?? []).pop(),
    tournaments: latest(writes.flatMap(({ logs }) => logs?.tournaments ?? [])),
  };
}

/** Leaves the unsaved records for the next start. False if there are none, or no room. */
export function stashUnsaved(): boolean {
  const { matches, players, club, tournaments } = unsavedRecords();
  return (
    pending.some(({ match, logs }) => match ?? logs) &&
    stash(
      JSON.stringify({
        matches: matches.map(stamp),
        players: players.map(stamp),
        club: club && stamp(club),
        tournaments: tournaments?.map(stamp),
      }),
    )
  );
}

/** Another tab changed the match first. Every write that was built on ours goes with it. */
async function resolveConflict(write: Pending, id: string): Promise<void> {
  const { readMatches, showMatches } = await import('./reading.ts');
  const writesToMatch = (): Pending[] => pending.filter(({ match }) => match?.log.id === id);
  let stored = await readMatches([id]);
  let settled = writesToMatch();

  // With the record just set aside, or cleared by the browser, the log in memory is the sound one.
  const isLost = stored.absent.some(([, why]) => why === 'damaged' || why === 'missing');
  if (write.overdue || isLost) {
    const { mergeRecords } = await import('./merging.ts');
    settled = writesToMatch();
    const players = [...appStore.getState().players.values()];
    await mergeRecords({ ...unsavedRecords(settled), players, unread: [] }, 'recent');
    stored = await readMatches([id]);
  } else {
    appStore.setState(({ staleTaps }) => ({ staleTaps: staleTaps + 1 }));
  }
  pending = pending.filter((other) => !settled.includes(other));
  showMatches(stored, isPending);
  showIndex(await transact('readonly', readIndex));
}

async function writePending(): Promise<void> {
  for (let write = pending[0]; write; write = pending[0]) {
    const index = await commit(write);
    if (index) {
      pending.shift();
      showIndex(index);
      // A player's new name has to reach whichever matches other tabs have open.
      announce(write.match ? [write.match.log.id] : write.logs ? null : []);
    } else if (write.match) {
      await resolveConflict(write, write.match.log.id);
    }
  }
}

async function attempt(work: () => Promise<void>): Promise<void> {
  try {
    await work().catch(async (error: unknown) => {
      if (!(error instanceof Unwritable && error.why === 'damaged')) throw error;
      await (await import('./merging.ts')).rebuild();
      await work();
    });
    if (pending.length > 0) return;
    appStore.setState({ saving: 'ok' });
    dropRescued();
  } catch (error) {
    for (const write of pending) write.overdue = true;
    const newer = error instanceof Unwritable && error.why === 'newer';
    appStore.setState({ saving: newer ? 'newer' : 'failing' });
    clearTimeout(retry);
    retry = setTimeout(() => void refresh(null), RETRY_MS);
  }
}

/** Shows a change at once and writes it straight after. If that fails, it is tried again. */
export function save(write: Write): Promise<void> {
  pending.push({ ...write, overdue: appStore.getState().saving !== 'ok' });
  appStore.setState(({ index }) => ({ index: write.index(index) }));
  return inTurn(() => attempt(writePending));
}

export function changeIndex(change: IndexChange): Promise<void> {
  return save({ index: change });
}

/** Catches up with the database: the index, and these open matches or with null all of them. */
export function refresh(ids: readonly string[] | null): Promise<void> {
  const catchUp = async (): Promise<void> => {
    showIndex(await transact('readonly', readIndex));
    await writePending();
    const { matches, absent } = appStore.getState();
    const stale = [...matches.keys(), ...absent.keys()].filter((id) => ids?.includes(id) ?? true);
    if (stale.length === 0) return;
    const { readMatches, showMatches } = await import('./reading.ts');
    showMatches(await readMatches(stale), isPending);
  };
  return inTurn(() => attempt(catchUp));
}

/** Resolves once every write made so far has been tried. */
export async function whenSaved(): Promise<void> {
  await queue;
}
