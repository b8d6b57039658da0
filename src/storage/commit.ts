import { LONG_TIMEOUT_MS } from './database.ts';
import type { Change } from './device/changes.ts';
import { type DeviceChange, updateIndex } from './device/changes.ts';
import type { DeviceIndex } from './device/index-state.ts';
import { readIndex, writeIndex } from './index-record.ts';
import type { Storage } from './storage.ts';

const ARCHIVE_CHANGES = ['filed', 'redated', 'keptAside', 'setAside'];

/** More than this is not a tap, and may take its time. */
const FEW = 50;

/**
 * The one way in which records and the index are changed: all of the list in one transaction, or
 * none of it. Gives the index as written. `onProgress` may throw to cancel.
 */
export async function commitChanges(
  storage: Storage,
  changes: readonly Change[],
  onProgress?: (share: number) => void,
): Promise<DeviceIndex> {
  // The first screen changes only the index, and must not load the schemas of every record.
  const isIndexOnly = changes.every(
    (one) => !('kind' in one || ARCHIVE_CHANGES.includes(one.type)),
  );
  const records = isIndexOnly ? null : await import('./write-records.ts');
  return storage.transact(
    'readwrite',
    async (transaction) => {
      const stored = await readIndex(transaction);
      const index = records
        ? await records.writeRecords(storage, transaction, stored, changes, onProgress)
        : updateIndex(stored, [], changes as DeviceChange[]);
      const written = await writeIndex(transaction, index);
      onProgress?.(1);
      return written;
    },
    changes.length > FEW ? LONG_TIMEOUT_MS : undefined,
  );
}
