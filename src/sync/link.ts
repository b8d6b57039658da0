import type { ClubInfo, Membership } from '../domain/core/club-api.ts';
import {
  SYNC_VERSION,
  type SyncAnswer,
  type SyncRequest,
  type SyncWait,
} from '../domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../domain/records/version.ts';
import type { Answer, ApiFailure } from '../platform/api.ts';
import type { Storage } from '../storage/storage.ts';

/** One club's database on this device, and the way to its server. */
export interface Link {
  storage: Storage;
  /** A court card gives its id as the account, and its author as the player. */
  club: Pick<ClubInfo, 'id' | 'slug'> & { membership: Omit<Membership, 'role'> };
  device: string;
  call(path: string, sent?: object): Promise<Answer>;
  /** Runs a write in its turn among the app's own. */
  inTurn<Value>(write: () => Promise<Value>): Promise<Value>;
}

export type SyncProblem = ApiFailure['code'] | SyncWait['waits'];

/** Ends a round. What it had not written by then is asked for again by the next. */
export class SyncError extends Error {
  constructor(
    readonly problem: SyncProblem,
    readonly minutes?: number,
  ) {
    super(problem);
  }
}

export async function callClub(
  { club, call }: Link,
  path: string,
  sent?: object,
): Promise<unknown> {
  const answer = await call(`clubs/${club.slug}/${path}`, sent);
  if (answer.failure) throw new SyncError(answer.failure.code, answer.failure.minutes);
  return answer.body;
}

export async function ask(
  link: Link,
  asked: Pick<SyncRequest, 'cursor' | 'standing' | 'pushes' | 'want' | 'inbox' | 'pull'>,
): Promise<SyncAnswer> {
  const { id: club, membership } = link.club;
  const request: SyncRequest = {
    ...{ version: SYNC_VERSION, format: FORMAT_VERSION, account: membership.account, club },
    device: link.device,
    ...asked,
  };
  const answer = (await callClub(link, 'sync', request)) as SyncAnswer | SyncWait | null;
  if (answer?.waits) throw new SyncError(answer.waits);
  // Something in between, such as a venue's login page, can answer too.
  if (!Array.isArray(answer?.records)) throw new SyncError('UNAVAILABLE');
  return answer;
}
