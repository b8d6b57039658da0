import type { SettingsLog } from '../club/settings.ts';
import type { DeviceIndex, IndexChange } from '../core/device-index.ts';
import type { Match } from '../core/match.ts';
import type { Player } from '../core/player.ts';
import type { Tournament } from '../tournaments/tournament.ts';
import { type Transaction, transact } from './database.ts';
import { readIndex, writeIndex } from './index-record.ts';

export interface MatchWrite {
  log: Match;
  players: readonly Player[];
  /** Null when the stored match is not the one that this was built on. */
  put(transaction: Transaction, index: DeviceIndex): Promise<DeviceIndex | null>;
}

/** The records that merge by union, and so never conflict. */
export interface UnionLogs {
  players: readonly Player[];
  club?: SettingsLog;
  tournaments?: readonly Tournament[];
}

export interface LogsWrite extends UnionLogs {
  put(transaction: Transaction, index: DeviceIndex): Promise<DeviceIndex>;
}

/** One thing to save. Its parts are written together or not at all. */
export interface Write {
  match?: MatchWrite;
  /** Never together with a match, which carries its own players. */
  logs?: LogsWrite;
  index: IndexChange;
}

/** Gives the index as written, or null if the match conflicts and nothing was written. */
export function commit({ match, logs, index: change }: Write): Promise<DeviceIndex | null> {
  return transact('readwrite', async (transaction) => {
    const stored = await readIndex(transaction);
    const records = match ?? logs;
    const index = records ? await records.put(transaction, stored) : stored;
    return index && writeIndex(transaction, change(index));
  });
}
