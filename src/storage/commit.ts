import { LONG_TIMEOUT_MS } from './database.ts';
import type { Change } from './device/changes.ts';
import type { DeviceIndex } from './device/index-state.ts';
import { readIndex, writeIndex } from './index-record.ts';
import type { Storage } from './storage.ts';
import { writeRecords } from './write-records.ts';

/** More than this is not a tap, and may take its time. */
const FEW = 50;

/**
 * The one way in which records and the index are changed: all of the list in one transaction, or
 * none of it. Gives the index as written. `onProgress` may throw to cancel.
 */
export function commitChanges(
  storage: Storage,
  changes: readonly Change[],
  onProgress?: (share: number) => void,
): Promise<DeviceIndex> {
  return storage.transact(
    'readwrite',
    async (transaction) => {
      const stored = await readIndex(transaction);
      const index = await writeRecords(storage, transaction, stored, changes, onProgress);
      const written = await writeIndex(transaction, index);
      onProgress?.(1);
      return written;
    },
    changes.length > FEW ? LONG_TIMEOUT_MS : undefined,
  );
}
