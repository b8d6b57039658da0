// Keeps the ordinary sync out of online games.
import { isOnlineId } from '../../domain/core/online-id.ts';
import type { RecordName } from '../../domain/records/sync/protocol.ts';
import type { Ledger } from '../sync/ledger.ts';
import { findGame } from './games.ts';

/** Until it has ended only its two seats write such a match, and no organiser does. */
export async function touchesOpenOnlineGame(
  { db, club }: Ledger,
  records: readonly RecordName[],
): Promise<boolean> {
  for (const { kind, id } of records) {
    if (kind !== 'match' || !isOnlineId(id)) continue;
    const row = await findGame(db, id);
    if (row?.clubId === club.id && row.phase !== 'ended') return true;
  }
  return false;
}
