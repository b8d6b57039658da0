import { inPlayOrder, type MatchSummary, summarise } from '../domain/club/summary.ts';
import { foldWith, type MatchView } from '../domain/core/fold.ts';
import type { Match } from '../domain/core/match.ts';
import { applyChange, isRecordChange, type RecordChange } from '../domain/records/changes.ts';
import type { KindName, RecordOf } from '../domain/records/kinds.ts';
import { withFormatVersion } from '../domain/records/version.ts';
import { markStale, storageKey, type Transaction } from './database.ts';
import type { Change } from './device/changes.ts';
import { type DeviceChange, updateIndex } from './device/changes.ts';
import { type DeviceIndex, endIdleSession, unlistMatch } from './device/index-state.ts';
import { type Listing, withRecent } from './device/listing.ts';
import { listingOf } from './device/listing-of.ts';
import { type PlayedSpan, spanToFile } from './device/session-filing.ts';
import { ConflictError, UnwritableError } from './errors.ts';
import { writeIndex } from './index-record.ts';
import { cacheSummaries } from './outcomes.ts';
import { batchesOf, parseKnown } from './read.ts';
import { fileMatches, refileMatch } from './session-records.ts';
import { keepAside, setAside, setAsideIfUnchanged } from './set-aside.ts';
import type { Storage } from './storage.ts';

/** Fewer matches than this are quicker for the club to read again than to write into its cache. */
const WORTH_CACHING = 20;

/** What is kept of a match once it is written, since a large import's views would fill the memory. */
interface Written {
  listing: Listing;
  span: PlayedSpan | null;
  /** Only when there are enough for the cache. */
  summary?: MatchSummary;
}

interface Progress {
  index: DeviceIndex;
  written: Map<string, Written>;
  erased: string[];
}

function knownRecord(
  storage: Storage,
  transaction: Transaction,
  progress: Progress,
  { kind, id }: RecordChange,
  raw: unknown,
): RecordOf<KindName> | undefined {
  if (raw === undefined) return undefined;
  const parsed = parseKnown(storage, kind, id, raw);
  if (parsed.ok) return parsed.value;
  if (parsed.code === 'newer') throw new UnwritableError('newer');
  progress.index = setAside(transaction, progress.index, storageKey(kind, id), raw);
  return undefined;
}

function noteMatch(storage: Storage, progress: Progress, match: Match, isNew: boolean): MatchView {
  const view = foldWith(storage.rulesFor, match, storage.latest);
  const wasNew = progress.written.get(match.id)?.listing.isNew ?? isNew;
  const listing = listingOf(view, wasNew, storage.rulesFor);
  progress.written.set(match.id, { listing, span: spanToFile(view) });
  storage.latest = view;
  return view;
}

async function applyToArchive(
  transaction: Transaction,
  index: DeviceIndex,
  change: DeviceChange,
  written: ReadonlyMap<string, Written>,
): Promise<DeviceIndex> {
  switch (change.type) {
    case 'filed': {
      const ended = [...written.values()].filter(({ listing }) => listing.state === 'ended');
      const spans = [...written.values()].flatMap(({ span }) => span ?? []);
      const listed = ended
        .flatMap(({ span }) => span ?? [])
        .sort((a, b) => a.from - b.from)
        .reduce((next, { id }) => withRecent(next, id), index);
      // Written first, so that a session that has lapsed is among the past ones.
      const current = await writeIndex(transaction, endIdleSession(listed, change.at));
      return fileMatches(transaction, current, spans, change);
    }
    case 'redated': {
      const span = written.get(change.match)?.span;
      return span ? refileMatch(transaction, index, span, change.at) : index;
    }
    case 'keptAside':
      keepAside(transaction, change.key, change.value);
      return index;
    case 'setAside':
      return setAsideIfUnchanged(transaction, index, change);
    default:
      return index;
  }
}

export interface WrittenChange {
  change: RecordChange;
  before: RecordOf<KindName> | undefined;
  after: RecordOf<KindName> | undefined;
}

export interface WriteOptions {
  onProgress?: (share: number) => void;
  /** For each change that altered its record. */
  onWritten?: (written: WrittenChange) => void;
  /** From how many matches on the cache of outcomes is written again. */
  cachesFrom?: number;
}

/** Writes a commit's records. Gives the index that is left to write. */
export async function writeRecords(
  storage: Storage,
  transaction: Transaction,
  stored: DeviceIndex,
  changes: readonly Change[],
  { onProgress, onWritten, cachesFrom = WORTH_CACHING }: WriteOptions,
): Promise<DeviceIndex> {
  const progress: Progress = { index: stored, written: new Map(), erased: [] };
  const toRecords = changes.filter(isRecordChange);
  const isCaching = toRecords.filter(({ kind }) => kind === 'match').length >= cachesFrom;

  const apply = (change: RecordChange, known: RecordOf<KindName> | undefined): typeof known => {
    const { kind, id } = change;
    const applied = applyChange(known, change, storage.rulesFor);
    if (!applied.ok) throw new ConflictError(id);
    const record = applied.value;
    if (record === known) return known;
    onWritten?.({ change, before: known, after: record });
    if (record) transaction.put(storageKey(kind, id), withFormatVersion(record));
    else transaction.delete(storageKey(kind, id));
    if (kind !== 'match') return record;

    // The club reads unfinished matches afresh every time, so a throw need not tell it.
    if (!isCaching && !(record && stored.unfinished.includes(id))) markStale(transaction, id);
    if (record) {
      const view = noteMatch(storage, progress, record as Match, !known);
      if (isCaching) Object.assign(progress.written.get(id) ?? {}, { summary: summarise(view) });
    } else {
      progress.written.delete(id);
      progress.erased.push(id);
    }
    return record;
  };

  for (const [batch, share] of batchesOf(toRecords)) {
    const keys = batch.map(({ kind, id }) => storageKey(kind, id));
    const values = await Promise.all(keys.map(transaction.get));
    const current = new Map<string, RecordOf<KindName> | undefined>();
    batch.forEach((change, position) => {
      const key = storageKey(change.kind, change.id);
      const known = current.has(key)
        ? current.get(key)
        : knownRecord(storage, transaction, progress, change, values[position]);
      current.set(key, apply(change, known));
    });
    onProgress?.(share);
  }

  const { written, erased } = progress;
  if (isCaching) {
    const summaries = [...written.values()].flatMap(({ summary }) => summary ?? []);
    await cacheSummaries(transaction, summaries.sort(inPlayOrder), erased);
  }
  const toDevice = changes.filter((change) => !isRecordChange(change)) as DeviceChange[];
  const listings = [...written.values()].map(({ listing }) => listing);
  let index = updateIndex(erased.reduce(unlistMatch, progress.index), listings, toDevice);
  for (const change of toDevice) index = await applyToArchive(transaction, index, change, written);
  return index;
}
