import { getField } from '../domain/core/content.ts';
import { FORMAT_VERSION, formatVersionOf, withFormatVersion } from '../domain/records/version.ts';
import { INDEX_KEY, MATCH, markStale, SESSION, type Transaction } from './database.ts';
import { type DeviceIndex, EMPTY_INDEX, unlistMatch } from './device/index-state.ts';
import { parseIndex } from './device/schemas.ts';
import { UnwritableError } from './errors.ts';

export async function readIndex(transaction: Transaction): Promise<DeviceIndex> {
  const raw = await transaction.get(INDEX_KEY);
  if (raw === undefined && (await transaction.keys(MATCH)).length === 0) return EMPTY_INDEX;
  const index = parseIndex(raw);
  if (!index.ok) throw new UnwritableError(index.code);
  if (getField(raw, 'format') !== FORMAT_VERSION) throw new UnwritableError('older');
  return index.value;
}

/** A tournament's matches stay, and so does a record of which this release cannot tell. */
function isErasable(raw: unknown): boolean {
  if (raw === undefined) return true;
  const events = formatVersionOf(raw).ok && getField(raw, 'events');
  return Array.isArray(events) && !events.some((event) => getField(event, 'setup', 'fixture'));
}

/** Writes the index, first filing or erasing the play sessions that have ended. */
export async function writeIndex(
  transaction: Transaction,
  index: DeviceIndex,
): Promise<DeviceIndex> {
  let written: DeviceIndex = { ...index, ended: [] };
  for (const { session, erase } of index.ended) {
    const kept: string[] = [];
    for (const id of session.matches) {
      // A finished game that was opened again is unfinished, and those are never dropped.
      const goes = erase && !index.unfinished.includes(id);
      if (goes && isErasable(await transaction.get(MATCH + id))) {
        transaction.delete(MATCH + id);
        markStale(transaction, id);
        written = unlistMatch(written, id);
      } else {
        kept.push(id);
      }
    }
    if (kept.length > 0)
      transaction.put(SESSION + session.id, withFormatVersion({ ...session, matches: kept }));
  }
  transaction.put(INDEX_KEY, withFormatVersion(written));
  return written;
}
