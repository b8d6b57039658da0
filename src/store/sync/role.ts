import type { Member } from '../../domain/club/club.ts';
import { isAtLeast } from '../../domain/core/club-api.ts';
import { personOf } from '../../domain/core/player.ts';
import type { Actor } from '../../domain/records/can.ts';
import { clubActor } from '../../domain/records/sync/club-actor.ts';
import { appStore } from '../state.ts';
import { useStore } from '../use-store.ts';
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
  return {
    ...actor,
    granted: [...(actor.granted ?? []), 'changeResult', 'deleteResult', 'importRecords'],
  };
}

/** Only an organiser adds members to a club on a server. Whoever anybody else names is a guest. */
export function addsOnlyGuests(): boolean {
  const { club, court } = syncStore.getState();
  return court !== undefined || club?.membership.role === 'member';
}

/** For hiding what a club's member cannot do. In the device's own space everybody organises. */
export function useIsOrganiser(): boolean {
  return useStore(syncStore, ({ club }) => !club || isAtLeast(club.membership.role, 'organiser'));
}

/** An organiser manages every player, and a member their own. */
export function useMayManage(): (member: Member) => boolean {
  const isOrganiser = useIsOrganiser();
  const own = useStore(syncStore, ({ club }) => club?.membership.player);
  return ({ records }) => isOrganiser || records.some(({ id }) => id === own);
}
