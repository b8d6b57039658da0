// The commits that a club's server has yet to answer, oldest first.
import { getField } from '../domain/core/content.ts';
import { hashId } from '../domain/core/ids.ts';
import { logHash } from '../domain/core/log-content.ts';
import { type Match, playersNamedIn } from '../domain/core/match.ts';
import type { Player } from '../domain/core/player.ts';
import { type Append, type Merge, mergeRecord } from '../domain/records/changes.ts';
import { isClubKind } from '../domain/records/kinds.ts';
import { SYNC_LIMITS } from '../domain/records/sync/limits.ts';
import { keyOf, type SentChange } from '../domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../domain/records/version.ts';
import { SYNC_KEY, storageKey, type Transaction } from './database.ts';
import type { WrittenChange } from './write-records.ts';

const OUTBOX = 'outbox:';
const NEXT_KEY = 'outbox-next';

export interface Unsent {
  key: string;
  id: string;
  format: number;
  /** The keys of the records that it changes. */
  records: string[];
  /** Its changes, in JSON. */
  body: Uint8Array<ArrayBuffer>;
  /** It only extends matches, so the server's are the same as these once it has been applied. */
  isPlay: boolean;
  offered?: boolean;
  /** For an import: the cursor at which it was made. */
  seen?: string;
}

export const newChangeId = (): string => hashId(crypto.getRandomValues(new Uint32Array(4)).join());

export function changesOf({ body }: Unsent): SentChange[] {
  return JSON.parse(new TextDecoder().decode(body)) as SentChange[];
}

export function withChanges<Entry extends Pick<Unsent, 'key' | 'id'>>(
  entry: Entry,
  changes: readonly SentChange[],
): Unsent {
  const body = new TextEncoder().encode(JSON.stringify(changes));
  const isPlay = changes.every(({ type }) => type === 'append');
  return {
    ...entry,
    format: FORMAT_VERSION,
    records: [...new Set(changes.map(keyOf))],
    body,
    isPlay,
  };
}

/**
 * Says which logs its author saw, since the server may have others, which a deletion or a choice
 * must not cover.
 */
function appendToSend(change: Append, before: Match | undefined, after: Match): SentChange {
  if (after.versions) return mergeRecord('match', after);
  const events = after.events.slice(before?.events.length);
  return { ...change, base: logHash(before?.events ?? []), events };
}

/** Of a record that merges by union, only the new events. Erasing concerns this device alone. */
export function toSend({ change, before, after }: WrittenChange): SentChange[] {
  if (change.type === 'erase' || !isClubKind(change.kind)) return [];
  if (change.type === 'append') return [appendToSend(change, before as Match, after as Match)];
  if (change.kind === 'match' || !before) return [change];
  const known = new Set<unknown>(before.events.map((event) => 'id' in event && event.id));
  const events = change.record.events.filter(({ id }) => !known.has(id));
  return events.length > 0 ? [{ ...change, record: { id: change.id, events } } as Merge] : [];
}

/** False if they are more than the server takes as one change. */
export async function queue(
  transaction: Transaction,
  changes: readonly SentChange[],
  fields: Partial<Pick<Unsent, 'id' | 'offered' | 'seen'>> = {},
): Promise<boolean> {
  const number = Number((await transaction.get(NEXT_KEY)) ?? 0);
  const key = OUTBOX + String(number).padStart(12, '0');
  const entry = withChanges({ key, id: newChangeId(), ...fields }, changes);
  if (entry.body.length > SYNC_LIMITS.changeBytes) return false;
  transaction.put(key, entry);
  transaction.put(NEXT_KEY, number + 1);
  return true;
}

/** Those of a new match's players that the server may lack, such as a guest who came with a held game. */
async function doubtfulPlayers(
  transaction: Transaction,
  made: readonly Match[],
  want: unknown,
): Promise<SentChange[]> {
  const keys = [...new Set(made.flatMap(playersNamedIn))].map((id) => storageKey('player', id));
  const doubtful = keys.filter((key) => Array.isArray(want) && want.includes(key));
  const stored = (await Promise.all(doubtful.map(transaction.get))) as (Player | undefined)[];
  return stored.flatMap((one) =>
    one ? mergeRecord('player', { id: one.id, events: one.events.slice(0, 1) }) : [],
  );
}

export async function queueCommit(
  transaction: Transaction,
  changes: readonly SentChange[],
): Promise<boolean> {
  const made = changes.flatMap((change) =>
    change.type === 'append' && !change.base ? change : [],
  );
  const isImport = changes.some(({ kind }) => kind === 'import');
  if (made.length === 0 && !isImport) return queue(transaction, changes);
  const state = await transaction.get(SYNC_KEY);
  const players = await doubtfulPlayers(transaction, made, getField(state, 'want'));
  const seen = String(getField(state, 'cursor') ?? '');
  return queue(transaction, [...players, ...changes], isImport ? { seen } : {});
}

export async function readOutbox(transaction: Transaction): Promise<Unsent[]> {
  return (await transaction.entries(OUTBOX)).map(([, entry]) => entry as Unsent);
}

export function countOutbox(transaction: Transaction): Promise<number> {
  return transaction.count(OUTBOX);
}
