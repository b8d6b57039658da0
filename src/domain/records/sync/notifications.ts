// What the app and the server agree on about notifications. docs/reference/notifications.md describes it.
import type { Seconds } from '../../core/record.ts';

export const NOTIFICATION_KINDS = ['called', 'changed', 'held', 'tomorrow'] as const;

export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** With `mail` it is in the app too. */
export const CHANNELS = ['app', 'mail', 'off'] as const;

export type Channel = (typeof CHANNELS)[number];

export type Choices = Partial<Record<NotificationKind, Channel>>;

/** The newest so many are sent to a phone. */
export const INBOX_LENGTH = 30;

/** Ids and no names of people, so that a rename or an erased name reaches every notification. */
export type About =
  /** `place` is what the court is called, if it has a name. */
  | { kind: 'called'; tournament: string; court: number; place?: string; against: string[] }
  /** `match` is null where one stands for many. */
  | { kind: 'changed'; match: string | null; by: string; isDeleted: boolean }
  /** `isOwn`: it is the member's own change, and they cannot decide on it. */
  | { kind: 'held'; isOwn: boolean }
  | { kind: 'tomorrow'; tournament: string };

export interface Notification {
  id: string;
  at: Seconds;
  /** It is not shown from then on. */
  endsAt: Seconds;
  isRead: boolean;
  about: About;
}

/** One member's notifications in one club. */
export interface Inbox {
  stamp: string;
  /** Newest first. */
  list: Notification[];
  choices: Choices;
  defaults: Choices;
}

export interface InboxRequest {
  /** That of the inbox that the phone has. */
  stamp: string;
  /** Such as `Europe/Helsinki`. */
  timeZone: string;
  /** The ids of those that were read since. */
  read: string[];
}

export function channelFor(
  { choices, defaults }: Pick<Inbox, 'choices' | 'defaults'>,
  kind: NotificationKind,
): Channel {
  return choices[kind] ?? defaults[kind] ?? 'app';
}

/** Where it leads, in the club's space. */
export function routeOf(about: About): string {
  if (about.kind === 'held') return '/sync';
  if (about.kind === 'changed')
    return about.match && !about.isDeleted ? `/replay/${about.match}` : '/club/activity';
  return `/tournaments/${about.tournament}`;
}
