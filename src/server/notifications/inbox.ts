import type { Kysely } from 'kysely';
import * as v from 'valibot';
import { knownZone } from '../../domain/core/days.ts';
import { hashId } from '../../domain/core/ids.ts';
import { idSchema } from '../../domain/core/schemas.ts';
import {
  INBOX_LENGTH,
  type Inbox,
  type InboxRequest,
  type Notification,
} from '../../domain/records/sync/notifications.ts';
import type { Language } from '../../i18n/language.ts';
import type { ClubRow } from '../clubs/access.ts';
import { type Database, nowInSeconds, type Tables } from '../database/tables.ts';
import { inClub } from '../sync/ledger.ts';
import { noteInboxChanged } from './outgoing.ts';

export const inboxRequest = v.object({
  stamp: v.string(),
  timeZone: v.pipe(v.string(), v.maxLength(100)),
  read: v.pipe(v.array(idSchema), v.maxLength(INBOX_LENGTH)),
});

/** Newest first. */
export async function listNotifications(
  db: Kysely<Tables>,
  clubId: string,
  account: string,
  which: 'shown' | 'all',
): Promise<Notification[]> {
  const rows = await db
    .selectFrom('notification')
    .select(['id', 'at', 'endsAt', 'isRead', 'about'])
    .where('clubId', '=', clubId)
    .where('userId', '=', account)
    .$if(which === 'shown', (all) =>
      all.where('isWithdrawn', '=', 0).where('endsAt', '>', nowInSeconds()).limit(INBOX_LENGTH),
    )
    .orderBy('at', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(({ id, at, endsAt, isRead, about }) => ({
    id,
    at: Number(at),
    endsAt: Number(endsAt),
    isRead: isRead === 1,
    about: JSON.parse(about),
  }));
}

function markRead(
  database: Database,
  clubId: string,
  account: string,
  ids: string[],
): Promise<void> {
  return inClub(database, clubId, async (ledger) => {
    await ledger.db
      .updateTable('notification')
      .set({ isRead: 1, mailAt: null })
      .where('clubId', '=', clubId)
      .where('userId', '=', account)
      .where('id', 'in', ids)
      .execute();
    await noteInboxChanged(ledger, [account]);
  });
}

/** Takes in what a phone says, and gives the member's inbox if the phone has another. */
export async function exchangeInbox(
  database: Database,
  club: ClubRow,
  account: string,
  asked: InboxRequest,
  language: Language,
): Promise<Inbox | undefined> {
  const { db } = database;
  if (asked.read.length > 0) await markRead(database, club.id, account, asked.read);
  const member = await db
    .selectFrom('member')
    .select(['inboxStamp', 'channels'])
    .where('clubId', '=', club.id)
    .where('userId', '=', account)
    .executeTakeFirst();
  if (!member) return undefined;
  // In the stamp, so that two phones that differ in these do not keep overwriting each other.
  const place = hashId(`${language} ${asked.timeZone}`);
  const stamp = `${place}.${hashId(member.inboxStamp + member.channels + club.defaultChannels)}`;
  if (stamp === asked.stamp) return undefined;
  if (!asked.stamp.startsWith(`${place}.`)) {
    const own = db
      .updateTable('member')
      .where('clubId', '=', club.id)
      .where('userId', '=', account);
    await own.set({ language, timeZone: knownZone(asked.timeZone) }).execute();
  }
  return {
    stamp,
    list: await listNotifications(db, club.id, account, 'shown'),
    choices: JSON.parse(member.channels),
    defaults: JSON.parse(club.defaultChannels),
  };
}
