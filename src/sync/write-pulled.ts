import { foldWith } from '../domain/core/fold.ts';
import type { Match } from '../domain/core/match.ts';
import type { RecordChange } from '../domain/records/changes.ts';
import { keyOf } from '../domain/records/sync/protocol.ts';
import type { Transaction } from '../storage/database.ts';
import { type DeviceIndex, endIdleSession } from '../storage/device/index-state.ts';
import { IDLE_LIMIT } from '../storage/device/play-session.ts';
import { spanToFile } from '../storage/device/session-filing.ts';
import { writeIndex } from '../storage/index-record.ts';
import { fileMatches, unfileMatches } from '../storage/session-records.ts';
import type { Storage } from '../storage/storage.ts';
import { type WrittenChange, writeRecords } from '../storage/write-records.ts';

/** A smaller pull only marks its matches, since writing the cache costs as much as the club is large. */
const WORTH_CACHING = 500;

/** Games that have just ended on other phones join today's results. Older ones get no session. */
async function fileTodays(
  { rulesFor }: Storage,
  transaction: Transaction,
  index: DeviceIndex,
  matches: readonly Match[],
): Promise<DeviceIndex> {
  const at = Math.floor(Date.now() / 1000);
  const isRecent = (time = 0): boolean => Math.abs(at - time) < IDLE_LIMIT;
  const spans = matches
    .filter(({ events }) => isRecent(events.at(-1)?.at))
    .flatMap((match) => spanToFile(foldWith(rulesFor, match)) ?? [])
    .filter(({ to }) => isRecent(to));
  if (spans.length === 0) return index;
  const current = await writeIndex(transaction, endIdleSession(index, at));
  return fileMatches(transaction, current, spans, { at, joinToday: 'all' });
}

/** Gives the keys of the records that it changed. `own` has the ids of this member's. */
export async function writePulled(
  storage: Storage,
  transaction: Transaction,
  before: DeviceIndex,
  changes: readonly RecordChange[],
  own: readonly string[],
): Promise<string[]> {
  const written: WrittenChange[] = [];
  let index = await writeRecords(storage, transaction, before, changes, {
    onWritten: (one) => written.push(one),
    cachesFrom: WORTH_CACHING,
  });
  if (written.length === 0) return [];

  const matches = written.filter(({ change }) => change.kind === 'match');
  const gone = matches.flatMap(({ change, after }) => (after ? [] : change.id));
  if (gone.length > 0) index = await unfileMatches(transaction, index, gone);
  const present = matches.flatMap(({ after }) => (after as Match | undefined) ?? []);
  index = await fileTodays(storage, transaction, index, present);

  // Other people's games in play are not this device's to resume.
  const resumable = new Set([...before.unfinished, ...own]);
  const only = (ids: string[]): string[] => ids.filter((id) => resumable.has(id));
  const { unfinished, reopened } = index;
  await writeIndex(transaction, {
    ...index,
    unfinished: only(unfinished),
    reopened: only(reopened),
  });
  return written.map(({ change }) => keyOf(change));
}
