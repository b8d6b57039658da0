// "Something is held for you". A member has one such notification, however much is held.
import { isAtLeast } from '../../domain/core/club-api.ts';
import { openHeld } from '../sync/held.ts';
import type { Ledger } from '../sync/ledger.ts';
import { KEPT_SECONDS } from './limits.ts';
import { bringUpToDate, type Draft } from './outgoing.ts';
import type { Recipient } from './recipients.ts';

/** Gives the accounts whose inboxes have changed. */
export async function notifyOfHeld(
  ledger: Ledger,
  recipients: readonly Recipient[],
): Promise<string[]> {
  const { db, club, now } = ledger;
  const added = await db
    .updateTable('held')
    .set({ isNotified: 1 })
    .where('clubId', '=', club.id)
    .where('isNotified', '=', 0)
    .returning(['author', 'reason'])
    .execute();
  const open = await openHeld(ledger);
  const standing = recipients.flatMap((to): Draft[] => {
    const isOwn = !isAtLeast(to.role, 'organiser');
    const isTheirs = ({ author, reason }: (typeof added)[number]): boolean =>
      !isOwn || (author === to.player && reason !== 'offered');
    if (!open.some(isTheirs)) return [];
    const about = { kind: 'held', isOwn } as const;
    return [{ to, subject: '', about, endsAt: now + KEPT_SECONDS, isNews: added.some(isTheirs) }];
  });
  return bringUpToDate(ledger, 'held', standing, ({ isNews }) => isNews === true);
}
