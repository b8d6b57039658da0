import { dequal } from 'dequal';
import { getField } from '../domain/core/content.ts';
import type { RulesLookup } from '../domain/core/game.ts';
import { ok, type Result, refuse } from '../domain/core/result.ts';
import type { UnreadRecord } from '../domain/formats/unread.ts';
import type { Records } from '../domain/records/kinds.ts';
import {
  KIND_NAMES,
  type KindName,
  RECORD_KINDS,
  type RecordOf,
  someRecords,
} from '../domain/records/kinds.ts';
import { type Unreadable, withFormatVersion } from '../domain/records/version.ts';
import { type Database, LONG_TIMEOUT_MS, SET_ASIDE, storageKey } from './database.ts';
import type { Storage } from './storage.ts';

export type Stored = [key: string, value: unknown];

export interface Unread extends UnreadRecord {
  why: Unreadable;
}

/** Few enough to be done within a frame or two. */
const BATCH = 250;

/** Reading all of one of these may take a slow phone many seconds. */
const LARGE_KINDS: readonly KindName[] = ['match', 'import', 'practice'];

/** Each batch, with the share of the items that it completes. */
export function* batchesOf<Item>(items: readonly Item[]): Generator<[Item[], number]> {
  for (let from = 0; from < items.length; from += BATCH) {
    yield [items.slice(from, from + BATCH), Math.min(1, (from + BATCH) / items.length)];
  }
}

/** As they are stored: all of a kind, or those of these ids that are there. */
export function readStored(
  { transact }: Database,
  kind: KindName,
  ids?: readonly string[],
): Promise<Stored[]> {
  const keys = ids?.map((id) => storageKey(kind, id));
  return transact(
    'readonly',
    async ({ get, entries }) => {
      if (!keys) return entries(storageKey(kind));
      const found = await Promise.all(
        keys.map(async (key): Promise<Stored> => [key, await get(key)]),
      );
      return found.filter(([, value]) => value !== undefined);
    },
    (ids ? ids.length > BATCH : LARGE_KINDS.includes(kind)) ? LONG_TIMEOUT_MS : undefined,
  );
}

export function parseStored<K extends KindName>(
  kind: K,
  id: string,
  raw: unknown,
  rulesFor: RulesLookup,
): Result<RecordOf<K>, Unreadable> {
  const parsed = RECORD_KINDS[kind].parse(raw, rulesFor);
  return parsed.ok && parsed.value.id !== id ? refuse('damaged') : parsed;
}

/** `parseStored`, without checking the match that was written last all over again. */
export function parseKnown(
  { latest, rulesFor }: Storage,
  kind: KindName,
  id: string,
  raw: unknown,
): Result<RecordOf<KindName>, Unreadable> {
  const isLatest =
    kind === 'match' && latest?.id === id && dequal(raw, withFormatVersion(latest.match));
  return isLatest ? ok(latest.match) : parseStored(kind, id, raw, rulesFor);
}

export function parseAll<K extends KindName>(
  kind: K,
  stored: readonly Stored[],
  rulesFor: RulesLookup,
): { logs: RecordOf<K>[]; unread: Unread[] } {
  const logs: RecordOf<K>[] = [];
  const unread: Unread[] = [];
  for (const [key, value] of stored) {
    const parsed = parseStored(kind, key.slice(storageKey(kind).length), value, rulesFor);
    if (parsed.ok) logs.push(parsed.value);
    else unread.push({ key, value, why: parsed.code });
  }
  return { logs, unread };
}

/** Every record, except that of a kind named in `only` just those ids. The rules must be loaded. */
export async function readRecords(
  storage: Storage,
  only: Partial<Record<KindName, readonly string[]>> = {},
): Promise<{ records: Records; unread: Unread[] }> {
  const records = someRecords();
  let unread: Unread[] = [];
  for (const kind of KIND_NAMES) {
    const parsed = parseAll(kind, await readStored(storage, kind, only[kind]), storage.rulesFor);
    Object.assign(records, { [kind]: parsed.logs });
    unread = unread.concat(parsed.unread);
  }
  return { records, unread };
}

export async function readSetAside({ transact }: Database): Promise<UnreadRecord[]> {
  const kept = await transact('readonly', ({ entries }) => entries(SET_ASIDE), LONG_TIMEOUT_MS);
  return kept.map(([key, record]) => ({
    key: String(getField(record, 'key') ?? key),
    value: getField(record, 'value'),
  }));
}
