import type { PlayerChange } from '../core/player.ts';
import type { Member } from './club.ts';

/** A player's status and whether they are a guest, as one word of a list. */
export const LISTED_STATUSES = ['active', 'guest', 'archived', 'archivedGuest', 'deleted'] as const;

export type ListedStatus = (typeof LISTED_STATUSES)[number];

type Listed = Pick<Member, 'status' | 'isGuest'>;

export function listedStatus({ status, isGuest }: Listed): ListedStatus {
  if (!isGuest || status === 'deleted') return status;
  return status === 'active' ? 'guest' : 'archivedGuest';
}

/** The events that give a player this status. */
export function statusChanges({ status, isGuest }: Listed, to: ListedStatus): PlayerChange[] {
  if (to === 'deleted') return status === to ? [] : [{ type: 'deleted' }];
  const archived = to === 'archived' || to === 'archivedGuest';
  const guest = to === 'guest' || to === 'archivedGuest';
  const changes: PlayerChange[] = status === 'deleted' ? [{ type: 'restored' }] : [];
  if (status !== (archived ? 'archived' : 'active'))
    changes.push({ type: archived ? 'archived' : 'reinstated' });
  if (guest !== isGuest) changes.push({ type: guest ? 'madeGuest' : 'madeMember' });
  return changes;
}
