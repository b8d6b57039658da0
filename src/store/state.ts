import { createStore } from 'zustand/vanilla';
import type { SettingsLog } from '../domain/club/settings.ts';
import type { MatchView } from '../domain/core/fold.ts';
import type { Player } from '../domain/core/player.ts';
import type { Unreadable } from '../domain/records/version.ts';
import type { Tournament } from '../domain/tournaments/tournament.ts';
import { type DeviceIndex, EMPTY_INDEX } from '../storage/device/index-state.ts';

/** Why a match that was asked for cannot be shown. */
export type Absence = Unreadable | 'missing' | 'unavailable';

export interface AppState {
  /** Whether the index has been read, or found to be out of reach. */
  ready: boolean;
  index: DeviceIndex;
  /** The matches that some screen has asked for; never the whole history. */
  matches: ReadonlyMap<string, MatchView>;
  absent: ReadonlyMap<string, Absence>;
  players: ReadonlyMap<string, Player>;
  /** The club's settings, once some screen has asked for them. */
  club?: SettingsLog;
  /** All of them, once the club has been read. */
  tournaments?: ReadonlyMap<string, Tournament>;
  /** `newer`: a later release owns the database, and this one must not write to it. */
  saving: 'ok' | 'failing' | 'newer';
  /** How far a migration or a repair of the database has got, from 0 to 1, while one runs. */
  repairing: number | null;
  /** Counts the taps that were taken back because another tab had got there first. */
  staleTaps: number;
  /** Counts the changes to past play sessions, so that their screens can read them again. */
  archiveVersion: number;
}

export const appStore = createStore<AppState>(() => ({
  ready: false,
  index: EMPTY_INDEX,
  matches: new Map(),
  absent: new Map(),
  players: new Map(),
  saving: 'ok',
  repairing: null,
  staleTaps: 0,
  archiveVersion: 0,
}));

export function withRecords<Item extends { id: string }>(
  known: ReadonlyMap<string, Item>,
  items: readonly Item[],
): ReadonlyMap<string, Item> {
  if (items.length === 0) return known;
  const all = new Map(known);
  for (const item of items) all.set(item.id, item);
  return all;
}
