import type { Club } from '../../domain/club/club.ts';
import { cameByLink, lacksGames } from '../../domain/club/milestones.ts';
import type { Player } from '../../domain/core/player.ts';
import { clubDatabase, clubSlug, isCourt } from '../../platform/space.ts';
import { appStore } from '../state.ts';
import { syncStore } from '../sync/status.ts';
import { clubStore } from './club.ts';
import { missingRecords } from './missing-records.ts';

/** False where reading the club would be of no use: it holds a part of the games at most. */
export function keepsHistory(): boolean {
  if (clubSlug) return Boolean(clubDatabase) && !isCourt;
  return appStore.getState().index.keepRecords !== false;
}

/** Whether a first on record is truly a first, for the person who has these player records. */
export function knowsHistory(club: Club, records: readonly Player[]): boolean {
  if (!keepsHistory() || clubStore.getState().incomplete) return false;
  if (missingRecords().some(({ kind }) => kind === 'match' || kind === 'tournament')) return false;
  if (clubSlug) return syncStore.getState().progress?.way !== 'fetching';
  // Until they choose to keep records, a family may erase each day's games as it ends.
  const hasErased = appStore.getState().index.keepRecords === null && lacksGames(club);
  return !hasErased && !records.every(cameByLink);
}
