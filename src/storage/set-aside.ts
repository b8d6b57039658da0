import { hashId } from '../domain/core/ids.ts';
import { describeUnread, type UnreadRecord } from '../domain/formats/unread.ts';
import { MATCH, markStale, SET_ASIDE, type Transaction } from './database.ts';
import { type DeviceIndex, unlistMatch } from './device/index-state.ts';
import { including } from './device/play-session.ts';

export function setAsideKey(key: string, value: unknown): string {
  return `${SET_ASIDE}${key}:${hashId(describeUnread({ key, value }))}`;
}

/** Keeps a copy under a key of its own. Keeping the same thing twice changes nothing. */
export function keepAside(transaction: Transaction, key: string, value: unknown): void {
  transaction.put(setAsideKey(key, value), { key, value });
}

/** Moves a damaged record out of the way, whole. Gives the index with it listed for a message. */
export function setAside(
  transaction: Transaction,
  index: DeviceIndex,
  key: string,
  value: unknown,
): DeviceIndex {
  keepAside(transaction, key, value);
  transaction.delete(key);
  const match = key.startsWith(MATCH) && key.slice(MATCH.length);
  if (match) markStale(transaction, match);
  const unlisted = match ? unlistMatch(index, match) : index;
  return { ...unlisted, damaged: including(index.damaged, key) };
}

/** Sets aside a record that an earlier read found damaged, unless it has changed since. */
export async function setAsideIfUnchanged(
  transaction: Transaction,
  index: DeviceIndex,
  { key, value: seen }: UnreadRecord,
): Promise<DeviceIndex> {
  const value = await transaction.get(key);
  const unchanged = describeUnread({ key, value }) === describeUnread({ key, value: seen });
  return unchanged ? setAside(transaction, index, key, value) : index;
}
