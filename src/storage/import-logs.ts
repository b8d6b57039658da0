import type { DeviceIndex } from '../core/device-index.ts';
import { parseImport } from '../formats/import-record.ts';
import { stamp } from '../formats/version.ts';
import { type ImportLog, mergeImport } from '../sheets/import-log.ts';
import { IMPORT, type Transaction } from './database.ts';
import { Unwritable } from './index-record.ts';
import { setAside } from './set-aside.ts';

/** Adds events to the stored imports. Throws if a later release wrote one of them. */
export async function putImports(
  transaction: Transaction,
  index: DeviceIndex,
  logs: readonly ImportLog[],
): Promise<DeviceIndex> {
  let noted = index;
  for (const log of logs) {
    const key = IMPORT + log.id;
    const raw = await transaction.get(key);
    const stored = raw === undefined ? undefined : parseImport(raw);
    if (stored?.ok === false && stored.code === 'newer') throw new Unwritable('newer');
    if (stored?.ok === false) noted = setAside(transaction, noted, key, raw);
    transaction.put(key, stamp(mergeImport(stored?.ok ? stored.value : undefined, log)));
  }
  return noted;
}
