import { type MatchSummary, updateSummaries } from '../domain/club/summary.ts';
import { getField } from '../domain/core/content.ts';
import { type Database, MATCH, OUTCOMES_KEY, STALE, type Transaction } from './database.ts';
import { readIndex } from './index-record.ts';
import { makeOutcomeCache, parseOutcomeCache } from './outcome-cache.ts';

/** The cache of outcomes as it was found, and what is known to have changed since. */
export interface FoundOutcomes {
  cache: unknown;
  marks: [key: string, mark: unknown][];
}

export function findOutcomes({ transact }: Database): Promise<FoundOutcomes> {
  return transact('readonly', async (transaction) => {
    const [cache, marks] = await Promise.all([
      transaction.get(OUTCOMES_KEY),
      transaction.entries(STALE),
    ]);
    return { cache, marks };
  });
}

export function countMatches({ transact }: Database): Promise<number> {
  return transact('readonly', (transaction) => transaction.count(MATCH));
}

export async function storedMatchIds({ transact }: Database): Promise<string[]> {
  const keys = await transact('readonly', (transaction) => transaction.keys(MATCH));
  return keys.map((key) => key.slice(MATCH.length));
}

/** Saves what the club has caught up with, unless somebody else has written the cache meanwhile. */
export function replaceOutcomes(
  { transact }: Database,
  found: FoundOutcomes,
  summaries: Iterable<MatchSummary>,
): Promise<void> {
  const cache = makeOutcomeCache(summaries);
  return transact('readwrite', async (transaction) => {
    // This throws if a later release owns the database, to which nothing may then be written.
    await readIndex(transaction);
    const stored = await transaction.get(OUTCOMES_KEY);
    if (!Object.is(getField(stored, 'checksum'), getField(found.cache, 'checksum'))) return;
    transaction.put(OUTCOMES_KEY, cache);
    const marks = new Map(await transaction.entries(STALE));
    for (const [key, mark] of found.marks) if (marks.get(key) === mark) transaction.delete(key);
  });
}

/** For a write of many matches that has just folded them, so that nobody need read them again. */
export async function cacheSummaries(
  transaction: Transaction,
  written: readonly MatchSummary[],
  erased: readonly string[] = [],
): Promise<void> {
  if (written.length + erased.length === 0) return;
  const cached = parseOutcomeCache(await transaction.get(OUTCOMES_KEY));
  const updates = new Map<string, MatchSummary | null>(erased.map((id) => [id, null]));
  for (const summary of written) updates.set(summary.id, summary);
  transaction.put(OUTCOMES_KEY, makeOutcomeCache(updateSummaries(cached, updates)));
}
