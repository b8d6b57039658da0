import type { Seconds } from '../../domain/core/record.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { hasLapsed, including } from './play-session.ts';
import type { RosterState } from './roster.ts';

/** The one small record that start-up reads. It stays on the device. */
export interface DeviceIndex extends RosterState {
  /** Most recently played first. */
  unfinished: string[];
  /** The last few finished matches, newest first. */
  recent: string[];
  /** The unfinished ones that had ended before. They keep the play session that they have. */
  reopened: string[];
  /** Matches with versions that wait for the user's choice. */
  contested: string[];
  session: PlaySession | null;
  /** Sessions that have ended, until the next write files or erases them. */
  ended: { session: PlaySession; erase: boolean }[];
  /** The setting, where only false erases. Null until the user has been asked. */
  keepRecords: boolean | null;
  nextSequence: number;
  /** How often each match has been replayed, for the most replayed ones. */
  replays: [string, number][];
  /** Names of the damaged records that the user has yet to be told about. */
  damaged: string[];
}

export const EMPTY_INDEX: DeviceIndex = {
  unfinished: [],
  recent: [],
  reopened: [],
  contested: [],
  session: null,
  ended: [],
  keepRecords: null,
  nextSequence: 0,
  roster: [],
  recentPlayers: [],
  lastScores: [],
  replays: [],
  damaged: [],
};

export function unlistMatch(index: DeviceIndex, id: string): DeviceIndex {
  return {
    ...index,
    unfinished: including(index.unfinished, id, false),
    recent: including(index.recent, id, false),
    reopened: including(index.reopened, id, false),
    contested: including(index.contested, id, false),
    replays: index.replays.filter(([replayed]) => replayed !== id),
  };
}

export function endSession(index: DeviceIndex, erase: boolean): DeviceIndex {
  const { session } = index;
  return session ? { ...index, session: null, ended: [...index.ended, { session, erase }] } : index;
}

/** A clock can be wrong, so idle hours never erase. */
export function endIdleSession(index: DeviceIndex, now: Seconds): DeviceIndex {
  return index.session && hasLapsed(index.session, now) ? endSession(index, false) : index;
}
