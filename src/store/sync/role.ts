import { personOf } from '../../domain/core/player.ts';
import type { Actor } from '../../domain/records/can.ts';
import { clubActor } from '../../domain/records/sync/club-actor.ts';
import { appStore } from '../state.ts';
import { syncStore } from './status.ts';

/**
 * Undefined in the device's own space. Only the server's clock says whether a correction is late,
 * so a member may send one, and players from elsewhere too. The server holds what they may not do.
 */
export function actorInClub(): Actor | undefined {
  const membership = syncStore.getState().club?.membership;
  if (!membership) return undefined;
  const { player } = membership;
  const person = personOf(appStore.getState().players, player)?.id ?? player;
  const actor = clubActor(membership, [player, person]);
  return { ...actor, granted: [...(actor.granted ?? []), 'changeResult', 'importRecords'] };
}
