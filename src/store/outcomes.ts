import { type MatchSummary, summarise } from '../club/summary.ts';
import { peek, sameContent } from '../core/content.ts';
import { parseOutcomeCache } from '../formats/outcome-cache.ts';
import { STALE } from '../storage/database.ts';
import { findOutcomes, replaceOutcomes, storedMatchIds } from '../storage/outcomes.ts';
import { readMatchesInBatches } from './reading.ts';

/** Fewer changes than this are quicker to read again on each visit than to write into the cache. */
const WORTH_WRITING = 20;

export type Summaries = ReadonlyMap<string, MatchSummary>;

export interface ReadOutcomes {
  summaries: Summaries;
  /** How many matches a later release wrote. */
  newer: number;
}

/** The last reading, which is given again, as the same object, for as long as nothing changes. */
let last: { checksum: unknown; cached: Summaries; given: Summaries } | undefined;

function byId(summaries: readonly MatchSummary[]): Summaries {
  const all = new Map<string, MatchSummary>();
  for (const summary of summaries) all.set(summary.id, summary);
  return all;
}

function isSame(a: Summaries, b: Summaries, ids: Iterable<string>): boolean {
  return a.size === b.size && [...ids].every((id) => sameContent(a.get(id), b.get(id)));
}

/** Every stored match in brief: from the cache, and from the logs where that is out of date. */
export async function readOutcomes(onProgress: (share: number) => void): Promise<ReadOutcomes> {
  const found = await findOutcomes();
  const checksum = peek(found.cache, 'checksum');
  const before = last?.checksum === checksum ? last : undefined;
  const cached = before?.cached ?? byId(parseOutcomeCache(found.cache));

  const summaries = new Map(cached);
  const reread = new Set<string>();
  let newer = 0;
  const catchUp = async (ids: readonly string[]): Promise<void> => {
    const wanted = [...new Set(ids)].filter((id) => !reread.has(id));
    for (const id of wanted) reread.add(id);
    await readMatchesInBatches(wanted, ({ views, absent }, share) => {
      for (const view of views) summaries.set(view.id, summarise(view));
      for (const [id] of absent) summaries.delete(id);
      newer += absent.filter(([, why]) => why === 'newer').length;
      onProgress(share);
    });
  };

  const stale = found.marks.map(([key]) => key.slice(STALE.length));
  for (const { id, standing } of cached.values()) if (standing === 'playing') stale.push(id);
  await catchUp(stale);
  // The cache was lost, or lacks matches that could not be read when it was made.
  if (summaries.size + newer !== found.matchCount) {
    const stored = new Set(await storedMatchIds());
    await catchUp(
      [...stored, ...summaries.keys()].filter((id) => stored.has(id) !== summaries.has(id)),
    );
  }

  const changed = [...reread].filter((id) => !sameContent(summaries.get(id), cached.get(id)));
  const holdsErased = changed.some((id) => !summaries.has(id));
  if (holdsErased || Math.max(changed.length, found.marks.length) >= WORTH_WRITING) {
    // After the screen is drawn. If it fails, the same matches are read again next time.
    setTimeout(() => replaceOutcomes(found, summaries.values()).catch(() => undefined), 500);
  }
  const given = before && isSame(before.given, summaries, reread) ? before.given : summaries;
  last = { checksum, cached, given };
  return { summaries: given, newer };
}
