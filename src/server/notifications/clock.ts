// The work that no request causes. Every process does it, and the clubs' locks keep them apart.
import { setTimeout as sleep } from 'node:timers/promises';
import { dateInUtc } from '../../domain/core/days.ts';
import { nowInSeconds } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { readClubPart } from '../sync/club-part.ts';
import { inClub } from '../sync/ledger.ts';
import { DAY, KEPT_SECONDS, MINUTE } from './limits.ts';
import { sendDueMails } from './mail-queue.ts';
import { noteInboxChanged } from './outgoing.ts';
import { readRecipients } from './recipients.ts';
import { notifyOfTournament } from './tournaments.ts';

const [MAIL_PAUSE, CALENDAR_PAUSE] = [2, 10 * MINUTE];

async function followCalendar({ database, log }: Services, stop: AbortSignal): Promise<void> {
  const { db } = database;
  const now = nowInSeconds();
  await db
    .deleteFrom('notification')
    .where('at', '<=', now - KEPT_SECONDS)
    .execute();
  await db.deleteFrom('unsubscribeLink').where('endsAt', '<=', now).execute();
  // These are today or tomorrow in some time zone.
  const near = db
    .selectFrom('eventDay')
    .selectAll()
    .where('date', '<=', dateInUtc(now + 2 * DAY));
  for (const { clubId, tournament } of await near.execute()) {
    if (stop.aborted) return;
    await inClub(database, clubId, async (ledger) => {
      const view = (await readClubPart(ledger, [tournament])).tournaments.get(tournament);
      if (!view) return;
      const recipients = await readRecipients(ledger.db, ledger.club);
      await noteInboxChanged(ledger, await notifyOfTournament(ledger, view, recipients, 'clock'));
    }).catch((err: unknown) => log.warn({ err }, 'A tournament’s notifications failed'));
  }
  // Only now, since a league moves on from a past day to its next.
  await db
    .deleteFrom('eventDay')
    .where('date', '<', dateInUtc(now - DAY))
    .execute();
}

/** Gives a function that stops it, and resolves once what is under way has ended. */
export function startNotifying(services: Services): () => Promise<unknown> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const repeat = async (work: typeof sendDueMails, pause: number): Promise<void> => {
    while (!signal.aborted) {
      await work(services, signal).catch((err: unknown) =>
        services.log.warn({ err }, 'Notifying failed'),
      );
      await sleep(pause * 1000, undefined, { signal, ref: false }).catch(() => undefined);
    }
  };
  const running = [repeat(sendDueMails, MAIL_PAUSE), repeat(followCalendar, CALENDAR_PAUSE)];
  return () => {
    stopping.abort();
    return Promise.all(running);
  };
}
