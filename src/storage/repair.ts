import { inPlayOrder, type MatchSummary, summarise } from '../domain/club/summary.ts';
import { getField } from '../domain/core/content.ts';
import { foldWith } from '../domain/core/fold.ts';
import type { Match } from '../domain/core/match.ts';
import type { Seconds } from '../domain/core/record.ts';
import { KIND_NAMES, type Records, someRecords } from '../domain/records/kinds.ts';
import { migrateRecords } from '../domain/records/migrations/migrate-records.ts';
import { FORMAT_VERSION, withFormatVersion } from '../domain/records/version.ts';
import {
  INDEX_KEY,
  LONG_TIMEOUT_MS,
  OUTCOMES_KEY,
  SESSION,
  storageKey,
  type Transaction,
} from './database.ts';
import { type DeviceIndex, EMPTY_INDEX } from './device/index-state.ts';
import { type Listing, listMatch, withRecent } from './device/listing.ts';
import { listingOf } from './device/listing-of.ts';
import { migrateIndex, migrateSession } from './device/migrate.ts';
import { parseIndex } from './device/schemas.ts';
import { type PlayedSpan, spanToFile } from './device/session-filing.ts';
import { UnwritableError } from './errors.ts';
import { writeIndex } from './index-record.ts';
import { makeOutcomeCache } from './outcome-cache.ts';
import { batchesOf, parseAll, type Stored, type Unread } from './read.ts';
import { fileMatches, readSessions } from './session-records.ts';
import { setAside } from './set-aside.ts';
import type { Storage } from './storage.ts';

type OnProgress = (share: number) => void;

interface AllRecords {
  records: Records;
  unread: Unread[];
  /** The readable records of an older format, as they are stored, by key. */
  older: Map<string, unknown>;
}

async function readEverything(
  { rulesFor }: Storage,
  transaction: Transaction,
  onProgress: OnProgress,
): Promise<AllRecords> {
  const read: AllRecords = { records: someRecords(), unread: [], older: new Map() };
  for (const kind of KIND_NAMES) {
    for (const [keys, share] of batchesOf(await transaction.keys(storageKey(kind)))) {
      const stored = await Promise.all(
        keys.map(async (key): Promise<Stored> => [key, await transaction.get(key)]),
      );
      const { logs, unread } = parseAll(kind, stored, rulesFor);
      (read.records[kind] as unknown[]).push(...logs);
      read.unread.push(...unread);
      for (const [key, value] of stored) {
        // The migration looks at an import's old fields. The rest would only fill the memory.
        if (getField(value, 'format') !== FORMAT_VERSION)
          read.older.set(key, kind === 'import' ? value : null);
      }
      for (const { key } of unread) read.older.delete(key);
      if (kind === 'match') onProgress(share);
    }
  }
  return read;
}

/** Folds every match, and with `rewrite` stores it in today's format. */
async function goThrough(
  { rulesFor }: Storage,
  transaction: Transaction,
  matches: readonly Match[],
  rewrite: boolean,
  onProgress: OnProgress,
): Promise<{ summary: MatchSummary; listing: Listing; span: PlayedSpan | null }[]> {
  const found = [];
  for (const [batch, share] of batchesOf(matches)) {
    for (const match of batch) {
      if (rewrite) transaction.put(storageKey('match', match.id), withFormatVersion(match));
      const view = foldWith(rulesFor, match);
      const listing = listingOf(view, true, rulesFor);
      found.push({ summary: summarise(view), listing, span: spanToFile(view) });
    }
    // A read is the only pause that a transaction survives, and lets the page paint.
    await transaction.get(INDEX_KEY);
    onProgress(share);
  }
  return found.sort((a, b) => inPlayOrder(a.summary, b.summary));
}

/**
 * Reads the whole database to migrate it from an older format, or to list and file its matches
 * again after the index or a play session was damaged. One transaction: all of it, or none.
 */
export function repair(storage: Storage, now: Seconds, onProgress: OnProgress): Promise<void> {
  const work = async (transaction: Transaction): Promise<void> => {
    const old = await transaction.get(INDEX_KEY);
    const parsed = parseIndex(old);
    if (!parsed.ok && parsed.code === 'newer') throw new UnwritableError('newer');
    let index: DeviceIndex = parsed.ok ? parsed.value : EMPTY_INDEX;
    if (!parsed.ok && old !== undefined) index = setAside(transaction, index, INDEX_KEY, old);

    const read = await readEverything(storage, transaction, (share) => onProgress(share / 2));
    for (const { key, value, why } of read.unread) {
      if (why === 'damaged') index = setAside(transaction, index, key, value);
    }
    let { records } = read;
    const isMigrating = parsed.ok && getField(old, 'format') !== FORMAT_VERSION;
    const isOlder = isMigrating || read.older.size > 0;
    if (isOlder) {
      // Names join nobody who is stored in today's format already.
      const player = records.player.filter(({ id }) => read.older.has(storageKey('player', id)));
      records = migrateRecords({ ...records, player }, [...read.older.values()], storage.rulesFor);
      for (const key of read.older.keys()) if (key.includes('~')) transaction.delete(key);
      for (const kind of KIND_NAMES.filter((name) => name !== 'match')) {
        for (const log of records[kind])
          transaction.put(storageKey(kind, log.id), withFormatVersion(log));
      }
      const ids = new Set(records.match.map(({ id }) => id));
      if (isMigrating) index = migrateIndex(index, records, ids);
      for (const session of (await readSessions(transaction)).sessions) {
        transaction.put(SESSION + session.id, withFormatVersion(migrateSession(session, ids)));
      }
    }

    const found = await goThrough(storage, transaction, records.match, isOlder, (share) =>
      onProgress((1 + share) / 2),
    );
    transaction.put(OUTCOMES_KEY, makeOutcomeCache(found.map(({ summary }) => summary)));
    const listed = new Set(index.unfinished);
    for (const { listing, span } of found) {
      // Those that are listed keep their order, which is that of the last play on this device.
      const { unfinished } = index;
      index = listMatch(index, listing);
      if (listing.state === 'playing' && listed.has(listing.id)) index = { ...index, unfinished };
      if (!parsed.ok && span && listing.state === 'ended') index = withRecent(index, listing.id);
    }
    // A match without a session is as it was meant to be, unless its session was damaged or lost.
    const spans = isMigrating ? [] : found.flatMap(({ span }) => span ?? []);
    index = await fileMatches(transaction, index, spans, { at: now, joinToday: 'recent' });
    await writeIndex(transaction, index);
  };
  return storage.transact('readwrite', work, LONG_TIMEOUT_MS);
}
