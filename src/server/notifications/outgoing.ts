// Writes notifications. All of it runs under the club's lock, so none is made twice.
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import type { Seconds } from '../../domain/core/record.ts';
import type { About } from '../../domain/records/sync/notifications.ts';
import { newId } from '../ids.ts';
import type { Ledger } from '../sync/ledger.ts';
import type { Recipient } from './recipients.ts';

const ROWS_AT_ONCE = 500;

export interface Draft {
  to: Recipient;
  /** A member has one notification of a kind on each subject. */
  subject: string;
  about: About;
  endsAt: Seconds;
  /** It has happened again: if the member has been told of this subject, they are told once more. */
  isNews?: boolean;
}

/** These members' phones then fetch their inboxes again. */
export async function noteInboxChanged(
  { db, club }: Ledger,
  accounts: readonly string[],
): Promise<void> {
  const members = db.updateTable('member').set({ inboxStamp: newId() });
  for (const some of chunk([...new Set(accounts)], ROWS_AT_ONCE))
    await members.where('clubId', '=', club.id).where('userId', 'in', some).execute();
}

/** Each takes the place of an earlier one on its subject. Gives the accounts that were told. */
export async function tell(
  { db, club, now }: Ledger,
  topic: string,
  drafts: readonly Draft[],
): Promise<string[]> {
  const rows = drafts.flatMap(({ to, subject, about, endsAt }) => {
    const channel = to.channelFor(about.kind);
    if (channel === 'off') return [];
    const key = { clubId: club.id, userId: to.userId, kind: about.kind, subject };
    const mailAt = channel === 'mail' ? now : null;
    return { ...key, topic, id: newId(), about: JSON.stringify(about), at: now, endsAt, mailAt };
  });
  for (const some of chunk(rows, ROWS_AT_ONCE)) {
    await db
      .insertInto('notification')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['clubId', 'userId', 'kind', 'subject']).doUpdateSet(({ ref }) => ({
          id: ref('excluded.id'),
          about: ref('excluded.about'),
          at: ref('excluded.at'),
          endsAt: ref('excluded.endsAt'),
          mailAt: ref('excluded.mailAt'),
          mailTries: 0,
          isRead: 0,
          isWithdrawn: 0,
        })),
      )
      .execute();
  }
  return rows.map(({ userId }) => userId);
}

const keyOf = (...parts: string[]): string => parts.join(' ');

/**
 * `standing` is all that is true of a topic now. Its other notifications are withdrawn, and come
 * back as they were if they become true again. `mayTell` picks among those that are new. Gives the
 * accounts whose inboxes have changed.
 */
export async function bringUpToDate(
  ledger: Ledger,
  topic: string,
  standing: readonly Draft[],
  mayTell: (draft: Draft) => boolean = () => true,
): Promise<string[]> {
  const { db, club } = ledger;
  const rows = await db
    .selectFrom('notification')
    .select(['id', 'userId', 'kind', 'subject', 'isWithdrawn'])
    .where('clubId', '=', club.id)
    .where('topic', '=', topic)
    .execute();
  const wanted = new Map(
    standing.map((draft) => [keyOf(draft.to.userId, draft.about.kind, draft.subject), draft]),
  );
  const flipped = rows.filter(
    (row) => wanted.has(keyOf(row.userId, row.kind, row.subject)) === (row.isWithdrawn === 1),
  );
  for (const some of chunk(flipped, ROWS_AT_ONCE)) {
    const ids = some.map(({ id }) => id);
    await db
      .updateTable('notification')
      .set({ isWithdrawn: sql`1 - "isWithdrawn"` })
      .where('clubId', '=', club.id)
      .where('topic', '=', topic)
      .where('id', 'in', ids)
      .execute();
  }
  const known = new Set(rows.map(({ userId, kind, subject }) => keyOf(userId, kind, subject)));
  const fresh = [...wanted].flatMap(([key, draft]) =>
    (draft.isNews || !known.has(key)) && mayTell(draft) ? draft : [],
  );
  return [...flipped.map(({ userId }) => userId), ...(await tell(ledger, topic, fresh))];
}
