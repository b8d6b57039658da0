// The queue is the notifications that have a `mailAt`. No request waits for it.

import { chunk } from 'es-toolkit';
import { isAtLeast } from '../../domain/core/club-api.ts';
import type { About, NotificationKind } from '../../domain/records/sync/notifications.ts';
import { firstKnown } from '../../i18n/language.ts';
import { sha256 } from '../database/counters.ts';
import { nowInSeconds } from '../database/tables.ts';
import { newToken } from '../ids.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { inClub, type Ledger } from '../sync/ledger.ts';
import { HOUR, MAIL_SECONDS, MINUTE, UNSUBSCRIBE_SECONDS } from './limits.ts';
import { type Letter, writeMail } from './mail-text.ts';
import { readRecipients } from './recipients.ts';

/** Far longer than the mailer waits. After it, the process that took the mail is taken to be dead. */
const LEASE_SECONDS = 5 * MINUTE;
const FIRST_RETRY_SECONDS = 30;
const [MAILS_A_PASS, MAILS_AT_ONCE] = [200, 4];

/** All that waits for one member, of one kind, goes in one mail. */
interface Waiting {
  clubId: string;
  userId: string;
  kind: NotificationKind;
}

interface Claimed extends Letter {
  to: string;
  token: string;
  ids: string[];
  subjects: string[];
  tries: number;
}

async function setMail(
  { db }: Ledger,
  { clubId, userId }: Waiting,
  ids: readonly string[],
  fields: { mailAt: number | null; mailTries?: number },
): Promise<void> {
  const own = db
    .updateTable('notification')
    .where('clubId', '=', clubId)
    .where('userId', '=', userId);
  for (const some of chunk(ids, 500)) await own.where('id', 'in', some).set(fields).execute();
}

/** Under the club's lock, so that only one process gets it. It drops what is no longer worth sending. */
async function claim(ledger: Ledger, waiting: Waiting): Promise<Claimed | undefined> {
  const { db, club, now } = ledger;
  const { userId, kind } = waiting;
  const { apart, fresh } = MAIL_SECONDS[kind];
  const rows = await db
    .selectFrom('notification')
    .selectAll()
    .where('clubId', '=', club.id)
    .where('userId', '=', userId)
    .where('kind', '=', kind)
    .orderBy('at', 'desc')
    .execute();
  const [member] = await readRecipients(db, club, userId);
  const due = rows
    .filter(({ mailAt }) => mailAt !== null && Number(mailAt) <= now)
    .map((row) => ({ ...row, about: JSON.parse(row.about) as About }));
  const worthSending = due.filter(
    ({ about, at, endsAt, isWithdrawn }) =>
      member?.channelFor(kind) === 'mail' &&
      !isWithdrawn &&
      now < Math.min(Number(at) + fresh, Number(endsAt)) &&
      (about.kind !== 'held' || about.isOwn !== isAtLeast(member.role, 'organiser')),
  );
  const ids = worthSending.map(({ id }) => id);
  const dropped = due.flatMap(({ id }) => (ids.includes(id) ? [] : id));
  await setMail(ledger, waiting, dropped, { mailAt: null });
  if (ids.length === 0) return undefined;

  const earliest = Math.max(...rows.map(({ mailedAt }) => Number(mailedAt))) + apart;
  if (now < earliest) return void (await setMail(ledger, waiting, ids, { mailAt: earliest }));

  const tries = Math.max(...worthSending.map(({ mailTries }) => mailTries)) + 1;
  await setMail(ledger, waiting, ids, { mailAt: now + LEASE_SECONDS, mailTries: tries });
  const token = newToken();
  await db
    .insertInto('unsubscribeLink')
    .values({ ...waiting, tokenHash: sha256(token), endsAt: now + UNSUBSCRIBE_SECONDS })
    .execute();
  const { email, language } = await db
    .selectFrom('member')
    .innerJoin('user', 'user.id', 'member.userId')
    .select(['email', 'language'])
    .where('clubId', '=', club.id)
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  const abouts = worthSending.map(({ about }) => about);
  const subjects = worthSending.map(({ subject }) => subject);
  const letter = { club, kind, abouts, language: firstKnown([language]) };
  return { ...letter, to: email, token, ids, subjects, tries };
}

async function markSent(
  ledger: Ledger,
  waiting: Waiting,
  { ids, subjects }: Claimed,
): Promise<void> {
  await setMail(ledger, waiting, ids, { mailAt: null });
  // By subject, since a newer notification may have taken its place meanwhile.
  await ledger.db
    .updateTable('notification')
    .set({ mailedAt: ledger.now })
    .where('clubId', '=', waiting.clubId)
    .where('userId', '=', waiting.userId)
    .where('kind', '=', waiting.kind)
    .where('subject', '=', subjects[0] ?? '')
    .execute();
}

/** Resolves with false if the mail server failed. */
async function send(
  { config, database, mailer, log }: Services,
  waiting: Waiting,
): Promise<boolean> {
  const claimed = await inClub(database, waiting.clubId, (ledger) => claim(ledger, waiting));
  if (!claimed) return true;
  const { to, language, token, ids, tries } = claimed;
  try {
    const mail = await writeMail(
      database.db,
      claimed,
      config.url,
      `${config.url}unsubscribe#${token}`,
    );
    const unsubscribe = `${config.url}api/unsubscribe?token=${token}`;
    await mailer.deliver({ ...mail, to, language, unsubscribe });
  } catch (error) {
    const isForGood = error instanceof Problem && error.code === 'INVALID_EMAIL';
    log.warn({ err: (error as Error).cause ?? error }, 'A notification was not mailed');
    const pause = Math.min(FIRST_RETRY_SECONDS * 2 ** (tries - 1), HOUR);
    await inClub(database, waiting.clubId, (ledger) =>
      setMail(ledger, waiting, ids, { mailAt: isForGood ? null : ledger.now + pause }),
    );
    return isForGood;
  }
  await inClub(database, waiting.clubId, (ledger) => markSent(ledger, waiting, claimed));
  return true;
}

/** Sends what is due, until the mail server fails or `stop` is aborted. */
export async function sendDueMails(services: Services, stop: AbortSignal): Promise<void> {
  const due = await services.database.db
    .selectFrom('notification')
    .select(['clubId', 'userId', 'kind'])
    .where('mailAt', '<=', nowInSeconds())
    .groupBy(['clubId', 'userId', 'kind'])
    .orderBy(({ fn }) => fn.min('mailAt'))
    .limit(MAILS_A_PASS)
    .execute();
  for (const some of chunk(due, MAILS_AT_ONCE)) {
    if (stop.aborted) return;
    // Each is waited for, so that stopping never cuts one off between sending and noting it.
    const sent = await Promise.allSettled(some.map((waiting) => send(services, waiting)));
    for (const one of sent) if (one.status === 'rejected') throw one.reason;
    if (sent.some((one) => one.status === 'fulfilled' && !one.value)) return;
  }
}
