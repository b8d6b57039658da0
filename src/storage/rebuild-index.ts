import { EMPTY_INDEX } from '../core/device-index.ts';
import { comparePlayOrder, foldWith, type MatchView } from '../core/fold.ts';
import { listMatch } from '../core/listing.ts';
import { parseIndex } from '../formats/device-records.ts';
import { parseMatch } from '../formats/match-record.ts';
import { INDEX_KEY, LONG_PATIENCE_MS, MATCH, type Transaction, transact } from './database.ts';
import { Unwritable, writeIndex } from './index-record.ts';
import type { MergeOptions } from './merge-in.ts';
import { fileMatches } from './session-records.ts';
import { setAside } from './set-aside.ts';

/** Reads every match to list and file it again, after the index or a play session was damaged. */
export function rebuildIndex(options: MergeOptions): Promise<void> {
  const rebuild = async (transaction: Transaction): Promise<void> => {
    const old = await transaction.get(INDEX_KEY);
    const parsed = parseIndex(old);
    if (!parsed.ok && parsed.code === 'newer') throw new Unwritable('newer');
    let index = parsed.ok ? parsed.value : EMPTY_INDEX;
    if (!parsed.ok && old !== undefined) index = setAside(transaction, index, INDEX_KEY, old);

    const views: MatchView[] = [];
    for (const [key, raw] of await transaction.entries(MATCH)) {
      const match = parseMatch(raw, options.rulesFor);
      if (match.ok) views.push(foldWith(options.rulesFor, match.value));
      else if (match.code === 'damaged') index = setAside(transaction, index, key, raw);
    }
    index = views.sort(comparePlayOrder).reduce(listMatch, index);
    await writeIndex(transaction, await fileMatches(transaction, index, views, options));
  };
  return transact('readwrite', rebuild, LONG_PATIENCE_MS);
}
