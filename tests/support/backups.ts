import { makeBackup } from '../../src/domain/formats/backup.ts';
import { someRecords } from '../../src/domain/records/kinds.ts';

/** A backup in today's format of some records, given by kind. */
export function backupOf(records, savedAt = 0, rest = {}) {
  const empty = { savedRules: [], sessions: [], unread: [] };
  return makeBackup({ ...empty, records: someRecords(records), ...rest }, savedAt);
}
