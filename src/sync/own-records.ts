import type { RulesLookup } from '../domain/core/game.ts';
import { addRecord, mergeRecords, type Records, someRecords } from '../domain/records/kinds.ts';
import { nameOf } from '../domain/records/sync/protocol.ts';
import type { Transaction } from '../storage/database.ts';
import { readOutbox } from '../storage/outbox.ts';
import { parseStored } from '../storage/read.ts';
import { HELD, partsOfHeldKey } from './state.ts';

/** Those that can be read, each once. */
export function recordsIn(stored: readonly [string, unknown][], rulesFor: RulesLookup): Records {
  const records = someRecords();
  for (const [key, raw] of stored) {
    const name = nameOf(key);
    const parsed = name && parseStored(name.kind, name.id, raw, rulesFor);
    if (name && parsed?.ok) addRecord(records, name.kind, parsed.value);
  }
  return mergeRecords([records], rulesFor);
}

/** By the key of the record. */
export async function readHeldCopies(transaction: Transaction): Promise<[string, unknown][]> {
  return (await transaction.entries(HELD)).map(([key, raw]) => [partsOfHeldKey(key).record, raw]);
}

/** As they are stored: each record with an unsent change, and this device's copy of each held one. */
export async function readUncounted(transaction: Transaction): Promise<[string, unknown][]> {
  const keys = [...new Set((await readOutbox(transaction)).flatMap(({ records }) => records))];
  const unsent = await Promise.all(keys.map(transaction.get));
  return [
    ...keys.map((key, at): [string, unknown] => [key, unsent[at]]),
    ...(await readHeldCopies(transaction)),
  ];
}
