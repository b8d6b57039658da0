import type { SentChange } from '../domain/records/sync/protocol.ts';
import { LONG_TIMEOUT_MS } from './database.ts';
import type { Change } from './device/changes.ts';
import type { DeviceIndex } from './device/index-state.ts';
import { readIndex, writeIndex } from './index-record.ts';
import { queueCommit, toSend } from './outbox.ts';
import type { Storage } from './storage.ts';
import { type WriteOptions, writeRecords } from './write-records.ts';

/** More than this is not a tap, and may take its time. */
const FEW = 50;

/**
 * The one way in which records, the index and the outbox are changed: all of the list in one transaction, or
 * none of it. Gives the index as written. `onProgress` may throw to cancel.
 */
export async function commitChanges(
  storage: Storage,
  changes: readonly Change[],
  onProgress?: (share: number) => void,
): Promise<DeviceIndex> {
  const { outbox } = storage;
  const sent: SentChange[] = [];
  const onWritten: WriteOptions['onWritten'] =
    outbox && ((written) => sent.push(...toSend(written)));
  const committed = await storage.transact(
    'readwrite',
    async (transaction) => {
      const stored = await readIndex(transaction);
      const index = await writeRecords(storage, transaction, stored, changes, {
        onProgress,
        onWritten,
      });
      if (sent.length > 0 && !(await queueCommit(transaction, sent))) {
        outbox?.onTooLarge?.();
        throw new RangeError('The change is too large to be sent');
      }
      const written = await writeIndex(transaction, index);
      onProgress?.(1);
      return written;
    },
    changes.length > FEW ? LONG_TIMEOUT_MS : undefined,
  );
  if (sent.length > 0) outbox?.onQueued?.();
  return committed;
}
