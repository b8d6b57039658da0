// What the queue in saving.ts does to the database.
import { commitChanges } from '../../storage/commit.ts';
import type { Change } from '../../storage/device/changes.ts';
import { ConflictError } from '../../storage/errors.ts';
import { readIndex } from '../../storage/index-record.ts';
import { repair } from '../../storage/repair.ts';
import { now } from '../clock-and-ids.ts';
import { loadRules } from '../rules.ts';
import { appStore } from '../state.ts';
import { storage, tabs } from '../storage.ts';
import { resolveConflict } from './conflicts.ts';
import { isPending, pending, showIndex } from './pending.ts';
import { readMatches, showMatches } from './reading.ts';

/** A player's new name has to reach whichever matches other tabs have open. */
function announce(changes: readonly Change[]): void {
  const records = changes.filter((change) => 'kind' in change);
  const isPlay = records.every(({ type }) => type === 'append');
  tabs.announce(isPlay ? records.map(({ id }) => id) : null);
}

export async function writeAll(refresh: (ids: string[]) => Promise<void>): Promise<void> {
  for (let next = pending[0]; next; next = pending[0]) {
    try {
      const index = await commitChanges(storage, next.changes);
      pending.shift();
      showIndex(index);
      announce(next.changes);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      await resolveConflict(error.match, refresh);
      showIndex(await storage.transact('readonly', readIndex));
    }
  }
}

export async function readAgain(matches: readonly string[]): Promise<void> {
  showMatches(await readMatches(matches), isPending);
}

/** Migrates the database, or lists and files its matches again, and shows how far it has got. */
export async function repairDatabase(): Promise<void> {
  await loadRules();
  try {
    await repair(storage, now(), (repairing) => appStore.setState({ repairing }));
  } finally {
    appStore.setState({ repairing: null });
  }
  // A tab of the release before learns from this that it may no longer write.
  tabs.announce(null);
}
