// better-auth's own links cannot be ended, and a replaced registration's link has to be.

import type { Language } from '../../i18n/language.ts';
import { forgetAttempts, sha256 } from '../database/counters.ts';
import { nowInSeconds } from '../database/tables.ts';
import { newToken } from '../ids.ts';
import type { Services } from '../services.ts';
import { FAILED_LOGINS } from './limits.ts';

export const CONFIRMATION_SECONDS = 24 * 3_600;

/** Gives the path of the link, and ends the user's earlier one. */
export async function startConfirmation(
  { database: { db } }: Services,
  userId: string,
  email: string,
): Promise<string> {
  const token = newToken();
  const link = { email, tokenHash: sha256(token), endsAt: nowInSeconds() + CONFIRMATION_SECONDS };
  await db
    .insertInto('confirmation')
    .values({ userId, ...link })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(link))
    .execute();
  return `api/auth/verify-email?token=${token}`;
}

/** Ends every link that has been mailed for this user. */
export async function endLinks(
  { database: { db }, auth }: Services,
  userId: string,
): Promise<void> {
  await db.deleteFrom('confirmation').where('userId', '=', userId).execute();
  await endResetLinks({ auth }, userId);
}

async function endResetLinks({ auth }: Pick<Services, 'auth'>, userId: string): Promise<void> {
  const { adapter } = await auth.$context;
  await adapter.deleteMany({ model: 'verification', where: [{ field: 'value', value: userId }] });
}

/** Whether somebody has confirmed this address. A registration that nobody confirmed makes way. */
async function claimAddress({ auth }: Services, email: string): Promise<'free' | 'taken'> {
  const { internalAdapter: users } = await auth.$context;
  const found = await users.findUserByEmail(email);
  if (found?.user.emailVerified) return 'taken';
  if (found) await users.deleteUser(found.user.id);
  return 'free';
}

/** A link works more than once, since mail programs open links to scan them. */
export async function confirm(
  services: Services,
  token: string,
  language: Language,
): Promise<boolean> {
  const link = await services.database.db
    .selectFrom('confirmation')
    .select(['userId', 'email'])
    .where('tokenHash', '=', sha256(token))
    .where('endsAt', '>', nowInSeconds())
    .executeTakeFirst();
  if (!link) return false;
  const { internalAdapter: users } = await services.auth.$context;
  const user = await users.findUserById(link.userId);
  if (user?.email !== link.email) {
    if ((await claimAddress(services, link.email)) === 'taken') return false;
    // Those went to the old address.
    await endResetLinks(services, link.userId);
  }
  await users.updateUser(link.userId, { email: link.email, emailVerified: true });
  if (user && user.email !== link.email) {
    // The old mailbox may be gone, which must not stop the change.
    services.chores.add(() =>
      services.mailer.send({ to: user.email, kind: 'moved', language, path: 'account' }),
    );
  }
  // Logins from before the confirmation have counted as failures.
  if (!user?.emailVerified) await forgetAttempts(services.database, FAILED_LOGINS, link.email);
  return true;
}
