import { dequal } from 'dequal';
import {
  type MatchSummary,
  type SummaryUpdates,
  summarise,
  updateSummaries,
} from '../../domain/club/summary.ts';
import { getField } from '../../domain/core/content.ts';
import { STALE } from '../../storage/database.ts';
import { parseOutcomeCache } from '../../storage/outcome-cache.ts';
import {
  countMatches,
  type FoundOutcomes,
  findOutcomes,
  replaceOutcomes,
  storedMatchIds,
} from '../../storage/outcomes.ts';
import { readMatchesInBatches } from '../saving/reading.ts';
import { storage } from '../storage.ts';

/** Fewer changes than this are quicker to read again on each visit than to write into the cache. */
const WORTH_WRITING = 20;

export type Summaries = readonly MatchSummary[];

export interface ReadOutcomes {
  summaries: Summaries;
  /** How many matches a later release wrote. */
  newer: number;
}

/** The last reading, which is given again, as the same object, for as long as nothing changes. */
let last:
  | { checksum: unknown; cached: Summaries; reread: SummaryUpdates; summaries: Summaries }
  | undefined;

/** The matches that are only in the database, and those that are only in the summaries. */
async function mismatched(summaries: Summaries): Promise<string[]> {
  const stored = new Set(await storedMatchIds(storage));
  const known = new Set(summaries.map(({ id }) => id));
  return [...stored, ...known].filter((id) => stored.has(id) !== known.has(id));
}

interface ReadCache {
  found: FoundOutcomes;
  checksum: unknown;
  before: typeof last;
  cached: Summaries;
}

async function readCache(): Promise<ReadCache> {
  const found = await findOutcomes(storage);
  const checksum = getField(found.cache, 'checksum');
  const before = last?.checksum === checksum ? last : undefined;
  return { found, checksum, before, cached: before?.cached ?? parseOutcomeCache(found.cache) };
}

/** Every stored match in brief: from the cache, and from the logs where that is out of date. */
export async function readOutcomes(onProgress: (share: number) => void): Promise<ReadOutcomes> {
  // Counting takes the database a while, in which the cache can be unpacked.
  const [{ found, checksum, before, cached }, matchCount] = await Promise.all([
    readCache(),
    countMatches(storage),
  ]);

  const reread = new Map<string, MatchSummary | null>();
  let newer = 0;
  const catchUp = async (ids: readonly string[]): Promise<Summaries> => {
    const wanted = [...new Set(ids)].filter((id) => !reread.has(id));
    await readMatchesInBatches(wanted, ({ views, absent }, share) => {
      for (const view of views) reread.set(view.id, summarise(view));
      for (const [id] of absent) reread.set(id, null);
      newer += absent.filter(([, why]) => why === 'newer').length;
      onProgress(share);
    });
    return updateSummaries(cached, reread);
  };

  let summaries = await catchUp([
    ...found.marks.map(([key]) => key.slice(STALE.length)),
    ...cached.filter(({ standing }) => standing === 'playing').map(({ id }) => id),
  ]);
  // The cache was lost, or lacks matches that could not be read when it was made.
  if (summaries.length + newer !== matchCount) {
    summaries = await catchUp(await mismatched(summaries));
  }
  if (before && dequal([...before.reread], [...reread])) summaries = before.summaries;

  const holdsErased =
    [...reread.values()].includes(null) && cached.some(({ id }) => reread.get(id) === null);
  const behind = Math.max(found.marks.length, summaries.length - cached.length);
  if (holdsErased || behind >= WORTH_WRITING) {
    // After the screen is drawn. If it fails, the same matches are read again next time.
    setTimeout(() => replaceOutcomes(storage, found, summaries).catch(() => undefined), 500);
  }
  last = { checksum, cached, reread, summaries };
  return { summaries, newer };
}
