import { type MatchSummary, summarise } from '../club/summary.ts';
import { unlistMatch } from '../core/device-index.ts';
import { foldWith } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import { append, type Match } from '../core/match.ts';
import type { Seconds } from '../core/record.ts';
import { parseMatch } from '../formats/match-record.ts';
import { stamp } from '../formats/version.ts';
import type { Writes } from '../sheets/import/plan.ts';
import type { ImportLog } from '../sheets/import-log.ts';
import { INDEX_KEY, LONG_PATIENCE_MS, MATCH, type Transaction, transact } from './database.ts';
import { putImports } from './import-logs.ts';
import { readIndex, Unwritable, writeIndex } from './index-record.ts';
import { cacheSummaries } from './outcomes.ts';
import { putTournaments } from './tournament-logs.ts';
import { isClubNewer, putLogs } from './union-logs.ts';

/** A match that was planned as new has been stored since, as by another tab. */
export class Overtaken extends Error {}

export interface ImportWrite extends Writes {
  log: ImportLog;
  /** For an undo: the ids of the matches to mark as deleted. */
  deleting: readonly string[];
}

export interface WriteOptions {
  rulesFor: RulesLookup;
  now: Seconds;
  /** Throws to cancel, and nothing is written. */
  onProgress(share: number): void;
}

/** Few enough to be done within a frame or two. */
const BATCH = 250;

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += BATCH) yield items.slice(from, from + BATCH);
}

/** Writes an import, or its undoing, in one transaction: all of it, or none. */
export function writeImport(write: ImportWrite, options: WriteOptions): Promise<void> {
  const { log, players, club, tournaments, matches, deleting } = write;
  const { rulesFor, now, onProgress } = options;
  let done = 0;
  const advance = (count: number): void => {
    done += count;
    onProgress(done / Math.max(1, players.length + matches.length + deleting.length));
  };

  const putAll = async (transaction: Transaction): Promise<void> => {
    let index = await readIndex(transaction);
    if (club && (await isClubNewer(transaction))) throw new Unwritable('newer');
    const stored = new Set(matches.length > 0 ? await transaction.keys(MATCH) : []);
    if (matches.some(({ id }) => stored.has(MATCH + id))) throw new Overtaken();

    for (const batch of batchesOf(players)) {
      index = await putLogs(transaction, index, { players: batch });
      advance(batch.length);
    }
    index = await putLogs(transaction, index, { players: [], club });
    index = await putTournaments(transaction, index, tournaments, rulesFor);
    index = await putImports(transaction, index, [log]);

    const summaries: MatchSummary[] = [];
    const put = (match: Match): void => {
      transaction.put(MATCH + match.id, stamp(match));
      summaries.push(summarise(foldWith(rulesFor, match)));
    };
    let written: Promise<unknown> | undefined;
    for (const batch of batchesOf(matches)) {
      batch.forEach(put);
      // A read is the only pause that a transaction survives. Waiting for the batch before this
      // one lets the database write while the next is prepared.
      const before = written;
      written = transaction.get(INDEX_KEY);
      written.catch(() => undefined);
      await before;
      advance(batch.length);
    }
    for (const batch of batchesOf(deleting)) {
      for (const raw of await Promise.all(batch.map((id) => transaction.get(MATCH + id)))) {
        const match = parseMatch(raw, rulesFor);
        if (match.ok) put(append(match.value, [{ type: 'deleted' }], now));
        else if (match.code === 'newer') throw new Unwritable('newer');
      }
      advance(batch.length);
    }
    await cacheSummaries(transaction, summaries);

    const gone = new Set(deleting);
    index = [...index.recent, ...index.unfinished]
      .filter((id) => gone.has(id))
      .reduce(unlistMatch, index);
    const nextSequence = summaries.reduce(
      (next, { sequence }) => Math.max(next, sequence + 1),
      index.nextSequence,
    );
    await writeIndex(transaction, { ...index, nextSequence });
    advance(0);
  };
  return transact('readwrite', putAll, LONG_PATIENCE_MS);
}
