import { byKind, type Merge } from '../../domain/records/changes.ts';
import { heldIds } from '../../domain/records/import-log.ts';
import { someRecords } from '../../domain/records/kinds.ts';
import { findDuplicates } from '../../domain/records/receive/duplicates.ts';
import { sameRows } from '../../domain/records/receive/same-rows.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from './ledger.ts';

/**
 * Whether a new import may have games that another brought under other ids, after its author's
 * phone had last pulled, at `since`. That phone could not ask which rows are corrections.
 */
export async function mayRepeatImport(
  ledger: Ledger,
  arriving: readonly Merge[],
  since: number,
): Promise<boolean> {
  const incoming = byKind(arriving);
  if (incoming.import.every(({ id }) => ledger.row({ kind: 'import', id }))) return false;
  const unseen = await ledger.all('import', since);
  if (sameRows(unseen, incoming.import).length > 0) return true;
  const known = heldIds(incoming.import, 'matches');
  const ids = [...heldIds(unseen, 'matches')].filter((id) => !known.has(id));
  if (ids.length === 0) return false;
  await ledger.load(ids.map((id) => ({ kind: 'match', id })));
  const match = ids.flatMap((id) => ledger.record('match', id) ?? []);
  const own = someRecords({ import: unseen, match, player: await ledger.all('player') });
  const received = { source: 'backup', incoming, own, lineups: [], rulesFor } as const;
  return findDuplicates(received, arriving).length > 0;
}
