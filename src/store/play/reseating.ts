import { mergePlayer, playerStatus } from '../../domain/core/player.ts';
import { isRecordChange } from '../../domain/records/changes.ts';
import type { Change } from '../../storage/device/changes.ts';
import { handOver } from '../../storage/device/draft.ts';
import type { Reseating } from '../../storage/device/roster.ts';
import { followPlayers } from '../../storage/device/seating.ts';
import { appStore } from '../state.ts';
import { changeDraft, draftStore } from './draft.ts';

export function changesPlayers(changes: readonly Change[]): boolean {
  return changes.some((change) => isRecordChange(change) && change.kind === 'player');
}

/** What some changes to players mean for the lobby. Every player has to have been read. */
export function reseatingsFor(changes: readonly Change[]): Reseating[] {
  if (!changesPlayers(changes)) return [];
  const { players, index } = appStore.getState();
  const after = new Map(players);
  const leaving = new Set<string>();
  for (const change of changes) {
    if (!isRecordChange(change) || change.kind !== 'player') continue;
    if (change.type !== 'merge') {
      leaving.add(change.id);
      continue;
    }
    const before = after.get(change.id);
    const player = mergePlayer(before, change.record);
    after.set(change.id, player);
    // Somebody who was archived before has been seated on purpose since.
    const wasActive = before && playerStatus(before) === 'active';
    if (wasActive && playerStatus(player) === 'archived') leaving.add(change.id);
  }
  const seats = [...index.roster, ...index.recentPlayers];
  return [
    ...followPlayers(after, seats),
    ...seats.flatMap(({ id }): Reseating[] => (leaving.has(id) ? [[id, null]] : [])),
  ];
}

export function withReseatings(changes: readonly Change[], seats: Reseating[]): readonly Change[] {
  return seats.length > 0 ? [...changes, { type: 'playersChanged', seats }] : changes;
}

/**
 * A seat's team and handicap stay with it, unless its new occupant has another seat already. Call
 * it before the roster on screen changes.
 */
export function reseatInDraft(seats: readonly Reseating[]): void {
  if (seats.length === 0) return;
  const seated = new Set(appStore.getState().index.roster.map(({ id }) => id));
  changeDraft(
    seats.reduce(
      (draft, [id, seat]) => (seat && !seated.has(seat.id) ? handOver(draft, id, seat.id) : draft),
      draftStore.getState(),
    ),
  );
}
