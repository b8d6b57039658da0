// The server has been restored from a backup, and may lack what this device holds.
import { chunk, partition } from 'es-toolkit';
import { canonicalJson } from '../domain/core/content.ts';
import { hashId } from '../domain/core/ids.ts';
import { playersNamedIn } from '../domain/core/match.ts';
import { type Merge, mergeAll, mergeRecord } from '../domain/records/changes.ts';
import { KIND_NAMES, type KindName, type RecordOf } from '../domain/records/kinds.ts';
import { isAuthor } from '../domain/records/sync/authors.ts';
import { propose } from '../domain/records/sync/propose.ts';
import { keyOf } from '../domain/records/sync/protocol.ts';
import { LONG_TIMEOUT_MS, storageKey, type Transaction } from '../storage/database.ts';
import { queue, readOutbox } from '../storage/outbox.ts';
import { ask, type Link } from './link.ts';
import { readHeldCopies, recordsIn } from './own-records.ts';
import { parsePulled } from './pulled.ts';
import { authorsIn, HELD, readState, writeState } from './state.ts';

const MOST_OFFERS = 100;

type ByKey = ReadonlyMap<string, RecordOf<KindName>>;

async function fetchAll(link: Link): Promise<ByKey> {
  const all = new Map<string, RecordOf<KindName>>();
  for (let cursor = '', isWhole = false; !isWhole; ) {
    const page = await ask(link, { cursor, standing: '', pushes: [], want: [] });
    for (const pulled of page.records)
      all.set(keyOf(pulled), parsePulled(pulled, pulled.record, link.storage.rulesFor));
    [cursor, isWhole] = [page.cursor, page.progress === undefined];
  }
  return all;
}

/** Anybody may add a guest, so the players of one's own games need not wait for an organiser. */
function guestsFor(own: readonly Merge[], others: readonly Merge[], theirs: ByKey): Merge[] {
  const seated = new Set(
    own.flatMap((one) => (one.kind === 'match' ? playersNamedIn(one.record) : [])),
  );
  return others.flatMap((one) =>
    one.kind === 'player' && seated.has(one.id) && !theirs.has(keyOf(one))
      ? mergeRecord('player', { id: one.id, events: one.record.events.slice(0, 1) })
      : [],
  );
}

/** One for each record, unless that would be more than an organiser can go through. */
function inOffers(records: readonly Merge[]): Merge[][] {
  return chunk(records, Math.ceil(records.length / MOST_OFFERS) || 1);
}

async function requeue(
  { storage, club }: Link,
  transaction: Transaction,
  theirs: ByKey,
): Promise<void> {
  const { rulesFor } = storage;
  const lackedOf = (stored: readonly [string, unknown][]): Merge[] =>
    mergeAll(recordsIn(stored, rulesFor)).filter((change) => {
      const known = theirs.get(keyOf(change));
      const proposed = propose(change, known, rulesFor);
      return !proposed.ok || proposed.value.after !== known;
    });
  const stored = await Promise.all(KIND_NAMES.map((kind) => transaction.entries(storageKey(kind))));
  const [lost, held] = [lackedOf(stored.flat()), lackedOf(await readHeldCopies(transaction))];

  const [authors, outbox] = [await authorsIn(transaction), await readOutbox(transaction)];
  const unsent = new Set(outbox.flatMap(({ records }) => records));
  const isOwn = (change: Merge): boolean => {
    const by = authors.get(keyOf(change));
    return !by || unsent.has(keyOf(change)) || isAuthor(by, club.membership.player);
  };
  const [own, others] = partition(lost, isOwn);

  // All that these hold is in the records, which go whole.
  for (const { key } of outbox) transaction.delete(key);
  for (const key of await transaction.keys(HELD)) transaction.delete(key);
  for (const change of [...guestsFor(own, others, theirs), ...own])
    await queue(transaction, [change]);
  // What was held is offered too, or a late edit would pass as part of a new game.
  for (const offer of [...inOffers(others), ...inOffers(held)]) {
    // Every phone that offers it gives it the same id, so that it is held once.
    await queue(transaction, offer, { id: hashId(canonicalJson(offer)), offered: true });
  }
  writeState(transaction, { cursor: '', want: [] });
}

/** Sends this member's own records again, and offers other people's to an organiser. */
export async function queueWhatWasLost(link: Link, cursor: string): Promise<void> {
  const theirs = await fetchAll(link);
  const write = async (transaction: Transaction): Promise<void> => {
    // Or another tab has done it.
    if ((await readState(transaction)).cursor === cursor) await requeue(link, transaction, theirs);
  };
  await link.inTurn(() => link.storage.transact('readwrite', write, LONG_TIMEOUT_MS));
}
