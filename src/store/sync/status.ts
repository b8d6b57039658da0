import { createStore } from 'zustand/vanilla';
import type { CourtBrief } from '../../domain/records/sync/courts.ts';
import type { Inbox } from '../../domain/records/sync/notifications.ts';
import type { Held } from '../../domain/records/sync/protocol.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import type { SyncProblem } from '../../sync/link.ts';
import { type KeptClub, keptClub } from '../clubs/kept.ts';

export interface SyncStatus {
  /** Undefined in the device's own space, and in a court card's. */
  club: KeptClub | undefined;
  court?: CourtBrief;
  /** How many commits the server has yet to answer. */
  unsent: number;
  /** Whether this page has caught up with the server, or found that it cannot. */
  hasTried: boolean;
  held: readonly Held[];
  /** Undefined until the server has sent it. */
  inbox?: Inbox;
  problem?: SyncProblem;
  progress?: { way: 'sending' | 'fetching'; share: number };
}

export const syncStore = createStore<SyncStatus>(() => ({
  club: clubDatabase && clubSlug ? keptClub(clubSlug) : undefined,
  unsent: 0,
  hasTried: false,
  held: [],
}));

/** These pass by themselves. Any other problem needs somebody to do something. */
const PASSING: readonly (SyncProblem | undefined)[] = [
  undefined,
  'NO_SIGNAL',
  'UNAVAILABLE',
  'TOO_MANY_REQUESTS',
];

export const isStuck = ({ problem }: SyncStatus): boolean => !PASSING.includes(problem);

/** `isWriting`: a change is on screen that has not reached the outbox yet. */
export function syncState(status: SyncStatus, isWriting: boolean): 'saved' | 'waiting' | 'held' {
  const { unsent, hasTried, held, problem, progress } = status;
  const hasUnsent = isWriting || unsent > 0;
  if (isStuck(status) || (hasUnsent && problem) || progress) return 'waiting';
  if (held.length > 0) return 'held';
  return hasUnsent || !hasTried ? 'waiting' : 'saved';
}
