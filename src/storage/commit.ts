import type { DeviceIndex, IndexChange } from '../core/device-index.ts';
import type { Match } from '../core/match.ts';
import type { Player } from '../core/player.ts';
import { type Transaction, transact } from './database.ts';
import { readIndex, writeIndex } from './index-record.ts';

export interface MatchWrite {
  log: Match;
  players: readonly Player[];
  /** Null when the stored match is not the one that this was built on. */
  put(transaction: Transaction, index: DeviceIndex): Promise<DeviceIndex | null>;
}

/** One thing to save. Its parts are written together or not at all. */
export interface Write {
  match?: MatchWrite;
  index: IndexChange;
}

/** Gives the index as written, or null if the match conflicts and nothing was written. */
export function commit({ match, index: change }: Write): Promise<DeviceIndex | null> {
  return transact('readwrite', async (transaction) => {
    const stored = await readIndex(transaction);
    const index = match ? await match.put(transaction, stored) : stored;
    return index && writeIndex(transaction, change(index));
  });
}
