import type { Generated, Kysely } from 'kysely';
import type { ClubRole } from '../../domain/core/club-api.ts';
import type { KindName } from '../../domain/records/kinds.ts';
import type { NotificationKind } from '../../domain/records/sync/notifications.ts';
import type { Waker } from '../live/waker.ts';
import type { OnlineRow } from './online-table.ts';
import type { WatchTables } from './watch-tables.ts';

/** Seconds since 1970. PostgreSQL gives a `bigint` as text. */
type Seconds = number | string;

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** Fifty's own tables. Those of users, sessions and passwords belong to better-auth. */
export interface Tables extends WatchTables {
  /** The part of better-auth's table that clubs read. */
  user: { id: string; name: string; email: string };
  setting: { name: string; value: string };
  /** Attempts of some kind, until the count starts again. */
  counter: { name: string; count: number; endsAt: Seconds };
  /** An address that a mailed link will make a user's own. */
  confirmation: { userId: string; email: string; tokenHash: string; endsAt: Seconds };
  club: {
    id: string;
    slug: string;
    /** A copy of the name in the club's settings. */
    name: string;
    isPublic: Flag;
    createdBy: string;
    createdAt: Seconds;
    /** Raised by one for each record that is written, in the transaction that writes it. */
    counter: Generated<number>;
    /** That of the latest change. */
    stamp: Generated<string>;
    /** Random, and new whenever the held changes are others. */
    heldStamp: Generated<string>;
    players: Generated<number>;
    matches: Generated<number>;
    /** JSON: how members who have not chosen get each kind of notification. */
    defaultChannels: Generated<string>;
  };
  member: {
    clubId: string;
    userId: string;
    /** Null for somebody who has left or was removed. */
    role: ClubRole | null;
    player: string;
    /** The existing player that they say they are, until an organiser answers. */
    claim: string | null;
    showsPartners: Generated<Flag>;
    hidesPresence: Generated<Flag>;
    joinedAt: Seconds;
    /** An invitation from before this does not let them back in. */
    removedAtMs: Generated<number | string>;
    /** JSON: how they have chosen to get each kind of notification. */
    channels: Generated<string>;
    /** These two are their phone's, and empty until it has synced. */
    language: Generated<string>;
    timeZone: Generated<string>;
    /** Random, and new whenever their notifications are others. */
    inboxStamp: Generated<string>;
  };
  invitation: {
    id: string;
    clubId: string;
    tokenHash: string;
    /** A member's player. */
    issuedBy: string;
    issuedAtMs: number | string;
    endsAt: Seconds;
  };
  /** Lets whoever has its token score one court's matches in one tournament. */
  card: {
    id: string;
    clubId: string;
    tournament: string;
    court: number;
    tokenHash: string;
    revokedAt: Seconds | null;
    /** About when a phone last synced with it. */
    heardAt: Seconds | null;
  };
  /** A record as it stands. `body`, `authors`, `lengths` and `summary` are JSON. */
  record: {
    clubId: string;
    kind: KindName;
    id: string;
    /** The club's counter when it was last written. */
    position: number;
    body: string;
    authors: string;
    /** The rest is for matches. `lengths` has the log's length at each of its last positions. */
    lengths: string | null;
    hash: string | null;
    summary: string | null;
    tournament: string | null;
    /** When the server first had it as ended. */
    endedAt: Seconds | null;
    /** When it was last written, while it is in play. */
    heardAt: Seconds | null;
  };
  /** Every change that was answered, so that it is not taken again. */
  change: {
    clubId: string;
    id: string;
    author: string;
    at: Seconds;
    /** The club's counter after it, and a random word by which a cursor names it. */
    position: number;
    stamp: string;
    /** The held change that it became, or joined. */
    held: string | null;
  };
  /** A change that waits for an organiser. `keys`, `about` and `body` are JSON. */
  held: {
    clubId: string;
    id: string;
    author: string;
    at: Seconds;
    reason: string;
    keys: string;
    about: string;
    body: string;
    isNotified: Generated<Flag>;
  };
  /** `about` is JSON. */
  notification: {
    clubId: string;
    userId: string;
    kind: NotificationKind;
    subject: string;
    /** Those of one topic, such as a tournament, are brought up to date together. */
    topic: string;
    id: string;
    about: string;
    at: Seconds;
    endsAt: Seconds;
    isRead: Generated<Flag>;
    /** It is no longer true, and is kept so that it is not made again. */
    isWithdrawn: Generated<Flag>;
    /** When to try its mail next. Null if none waits. */
    mailAt: Seconds | null;
    mailTries: Generated<number>;
    mailedAt: Generated<Seconds>;
  };
  /** The date of each tournament that is still to come. */
  eventDay: { clubId: string; tournament: string; date: string };
  /** A mail's link that turns its kind off. */
  unsubscribeLink: {
    tokenHash: string;
    clubId: string;
    userId: string;
    kind: NotificationKind;
    endsAt: Seconds;
  };
  online: OnlineRow;
  /** A piece of a change that is too large for one request, in base64. */
  part: {
    clubId: string;
    userId: string;
    change: string;
    number: number;
    data: string;
    endsAt: Seconds;
  };
}

export interface Database {
  db: Kysely<Tables>;
  type: 'sqlite' | 'postgres';
  /** Absent inside a transaction, where it is too early to wake anybody. */
  waker?: Waker;
}

export const nowInSeconds = (): number => Math.floor(Date.now() / 1000);
