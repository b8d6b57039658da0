// What a phone and the server send each other to sync a club. docs/reference/sync.md describes it.
import type { MatchSummary } from '../../club/summary.ts';
import type { ClubInfo } from '../../core/club-api.ts';
import type { Seconds } from '../../core/record.ts';
import type { Append, Merge } from '../changes.ts';
import { isClubKind, type KindName } from '../kinds.ts';
import type { Authors } from './authors.ts';
import type { CardRefusal, CourtBrief } from './courts.ts';
import type { Inbox, InboxRequest } from './notifications.ts';

export const SYNC_VERSION = 1;

export interface RecordName {
  kind: KindName;
  id: string;
}

export const keyOf = ({ kind, id }: RecordName): string => `${kind}:${id}`;

export function nameOf(key: string): RecordName | undefined {
  const [kind = '', id = ''] = key.split(':');
  return isClubKind(kind) ? { kind, id } : undefined;
}

/** The `record` of a merge may have only the new events, unless it is a match. */
export type SentChange = Append | Merge;

/** One commit. It has its `changes`, or the number of `parts` in which they were sent before it. */
export interface Push {
  id: string;
  changes?: unknown;
  parts?: number;
  /** Somebody else's, which a restored server lacks. */
  offered?: boolean;
  /** For an import: the cursor at which it was made. */
  seen?: string;
}

export interface SyncRequest {
  version: number;
  format: number;
  /** Whose outbox this is, and for which club. */
  account: string;
  club: string;
  /** A random id, by which a match in play knows its scorer. */
  device?: string;
  cursor: string;
  /** The `stamp` of the standing that the phone has. */
  standing: string;
  pushes: Push[];
  /** The keys of records to send whole. */
  want: string[];
  /** Not beside pushes, so that a throw's request and answer stay small. */
  inbox?: InboxRequest;
  /** False to be given no records, as long as every push is applied. */
  pull?: boolean;
}

/** `behind` and `incomplete` are to be sent again, and the pushes after them were not looked at. */
export type PushResult =
  | { id: string; status: 'applied' | 'unchanged' | 'behind' | 'incomplete' }
  | { id: string; status: 'held'; held: string };

/** With neither `record` nor `tail`, the club has no such record. */
export interface Pulled extends RecordName {
  authors?: Authors;
  record?: unknown;
  /** What follows the first `from` events of a match, and the hash of its whole log. */
  tail?: { from: number; events: unknown[]; hash: string };
}

/**
 * `late`: a result that the author may no longer change. `role`: a change that they never could make.
 * `clash`: a second result for a fixture. `twice`: an import that may repeat another.
 * `offered`: from another phone, after a restore. `scorer`: play in a game that another device scores.
 * `court`: a card's game on another court.
 */
export type HeldReason =
  | 'late'
  | 'role'
  | 'clash'
  | 'twice'
  | 'offered'
  | 'invalid'
  | 'full'
  | 'scorer'
  | 'court'
  | CardRefusal;

export function canBeAccepted(reason: HeldReason): boolean {
  return reason !== 'invalid' && reason !== 'full';
}

export interface HeldAbout {
  counts: Partial<Record<KindName, number>>;
  /** The first few, as they would be. */
  matches: MatchSummary[];
  /** Of the first few players in it, by id. */
  names: Record<string, string>;
}

export interface Held extends HeldAbout {
  id: string;
  /** A player's id, or a court card's author. */
  author: string;
  at: Seconds;
  reason: HeldReason;
}

/** All that a member knows of the club beside its records. */
export interface Standing {
  stamp: string;
  /** A member gets the one, and a court card the other. */
  club?: ClubInfo;
  court?: CourtBrief;
  /** An organiser gets everybody's. */
  held: Held[];
}

export interface SyncAnswer {
  waits?: undefined;
  results: PushResult[];
  records: Pulled[];
  cursor: string;
  /** From 0 to 1, if more pages follow. */
  progress?: number;
  standing?: Standing;
  /** If it was asked for, and the phone has another. */
  inbox?: Inbox;
  /** The pushes have changed their own author's inbox. */
  isNotified?: true;
}

/** Nothing was taken or given. */
export interface SyncWait {
  waits: 'restored' | 'serverIsOlder' | 'appIsOlder' | 'otherAccount';
}
