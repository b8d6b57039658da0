import { peek } from '../core/content.ts';
import { type DeviceIndex, EMPTY_INDEX, unlistMatch } from '../core/device-index.ts';
import { parseIndex } from '../formats/device-records.ts';
import { stamp, type Unreadable, upgrade } from '../formats/version.ts';
import { INDEX_KEY, MATCH, markStale, SESSION, type Transaction } from './database.ts';

/** A record is in the way until the index is rebuilt (damaged) or the app is updated (newer). */
export class Unwritable extends Error {
  constructor(readonly why: Unreadable) {
    super(`A ${why} record is in the way`);
  }
}

export async function readIndex(transaction: Transaction): Promise<DeviceIndex> {
  const raw = await transaction.get(INDEX_KEY);
  if (raw === undefined && (await transaction.keys(MATCH)).length === 0) return EMPTY_INDEX;
  const index = parseIndex(raw);
  if (!index.ok) throw new Unwritable(index.code);
  return index.value;
}

/** A tournament's matches stay, and so does a record of which this release cannot tell. */
function isErasable(raw: unknown): boolean {
  if (raw === undefined) return true;
  const match = upgrade('match', raw);
  const events = match.ok && peek(match.value, 'events');
  return Array.isArray(events) && !events.some((event) => peek(event, 'setup', 'fixture'));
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
      if (erase && isErasable(await transaction.get(MATCH + id))) {
        transaction.delete(MATCH + id);
        markStale(transaction, id);
        written = unlistMatch(written, id);
      } else {
        kept.push(id);
      }
    }
    if (kept.length > 0)
      transaction.put(SESSION + session.id, stamp({ ...session, matches: kept }));
  }
  transaction.put(INDEX_KEY, stamp(written));
  return written;
}
