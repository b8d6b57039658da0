// What the server's answers to pushes do to the outbox.
import { getField } from '../domain/core/content.ts';
import { mergeRecord } from '../domain/records/changes.ts';
import type { KindName, RecordOf } from '../domain/records/kinds.ts';
import {
  type Held,
  keyOf,
  type PushResult,
  type SentChange,
} from '../domain/records/sync/protocol.ts';
import type { Transaction } from '../storage/database.ts';
import { changesOf, newChangeId, type Unsent, withChanges } from '../storage/outbox.ts';
import { HELD, partsOfHeldKey } from './state.ts';

/**
 * The server lacks the log that an entry extends, so its records go whole, to be merged. They
 * have the later entries' events in them already.
 */
async function sendWhole(
  transaction: Transaction,
  entry: Unsent,
  outbox: Map<string, Unsent>,
): Promise<void> {
  const wholes = new Map<string, SentChange>();
  for (const change of changesOf(entry)) {
    const stored = await transaction.get(keyOf(change));
    if (getField(stored, 'events'))
      wholes.set(keyOf(change), mergeRecord(change.kind, stored as RecordOf<KindName>));
  }
  const rewrite = (unsent: Unsent, changes: readonly SentChange[]): void => {
    const rewritten = withChanges(unsent, changes);
    outbox.set(rewritten.id, rewritten);
    transaction.put(rewritten.key, rewritten);
  };
  outbox.delete(entry.id);
  for (const later of outbox.values()) {
    if (later.records.some((key) => wholes.has(key)))
      rewrite(
        later,
        changesOf(later).filter((change) => !wholes.has(keyOf(change))),
      );
  }
  // Under its old id, a late copy of the old request could be taken for it.
  rewrite({ ...entry, id: newChangeId() }, [...wholes.values()]);
}

/** Gives the outbox as it is afterwards. Adds to `want` the records that the server has otherwise. */
export async function takeResults(
  transaction: Transaction,
  before: readonly Unsent[],
  results: readonly PushResult[],
  want: Set<string>,
): Promise<Unsent[]> {
  const outbox = new Map(before.map((entry) => [entry.id, entry]));
  for (const result of results) {
    const entry = outbox.get(result.id);
    if (!entry || result.status === 'incomplete') continue;
    if (result.status === 'behind') {
      await sendWhole(transaction, entry, outbox);
      continue;
    }
    outbox.delete(entry.id);
    transaction.delete(entry.key);
    if (result.status === 'applied' && entry.isPlay) continue;
    // The pull brings those that it changed. Any other the club had already, with other times.
    for (const key of entry.records) want.add(key);
    if (result.status !== 'held') continue;
    const copies = await Promise.all(entry.records.map(transaction.get));
    copies.forEach((copy, at) => {
      if (copy) transaction.put(`${HELD}${result.held}:${entry.records[at]}`, copy);
    });
  }
  return [...outbox.values()];
}

/** This device keeps its own copy of a held change until an organiser has answered it. */
export async function dropAnswered(
  transaction: Transaction,
  open: readonly Held[],
  want: Set<string>,
): Promise<void> {
  const ids = new Set(open.map(({ id }) => id));
  for (const key of await transaction.keys(HELD)) {
    const { held, record } = partsOfHeldKey(key);
    if (ids.has(held)) continue;
    transaction.delete(key);
    want.add(record);
  }
}
