import { AsyncLocalStorage } from 'node:async_hooks';
import { randomBytes } from 'node:crypto';
import { type BetterAuthOptions, betterAuth } from 'better-auth';
import { getMigrations } from 'better-auth/db/migration';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import type { Database } from '../database/tables.ts';
import type { Logger } from '../log.ts';

const HOUR = 3_600;

/**
 * What better-auth tells its hooks during one call. It swallows a hook's errors, so a mail that was
 * sent from there could fail unseen.
 */
export const told = new AsyncLocalStorage<{
  resetToken?: string;
  resetUser?: { id: string; email: string };
}>();

function optionsFor({ db, type }: Database) {
  return {
    appName: 'Fifty',
    database: { db, type, transaction: true },
    telemetry: { enabled: false },
    // Its limits are counted in one process. Ours are in the database.
    rateLimit: { enabled: false },
    emailAndPassword: {
      enabled: true,
      requireEmailVerification: true,
      maxPasswordLength: PASSWORD_LENGTH.max,
      resetPasswordTokenExpiresIn: HOUR,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: async ({ token }) => {
        Object.assign(told.getStore() ?? {}, { resetToken: token });
      },
      onPasswordReset: async ({ user }) => {
        Object.assign(told.getStore() ?? {}, { resetUser: user });
      },
    },
    session: { expiresIn: 60 * 24 * HOUR, updateAge: 24 * HOUR },
    verification: { storeIdentifier: 'hashed' },
  } satisfies BetterAuthOptions;
}

export async function migrateAccounts(database: Database): Promise<void> {
  const options = optionsFor(database);
  await (await getMigrations({ ...options, logger: { level: 'error' } })).runMigrations();
}

/** Made at the first start. Of two processes that start together, the first one's stands. */
async function signingSecret({ db }: Database): Promise<string> {
  await db
    .insertInto('setting')
    .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  const kept = db.selectFrom('setting').select('value').where('name', '=', 'secret');
  return (await kept.executeTakeFirstOrThrow()).value;
}

export async function createAuth(database: Database, url: string, log: Logger) {
  const { origin, pathname, protocol } = new URL(url);
  return betterAuth({
    ...optionsFor(database),
    baseURL: origin,
    basePath: `${pathname}api/auth`,
    secret: await signingSecret(database),
    advanced: {
      cookiePrefix: 'fifty',
      useSecureCookies: protocol === 'https:',
      ipAddress: { disableIpTracking: true },
    },
    // Its other messages name addresses, and of the details only an error is safe to log.
    logger: {
      level: 'error',
      log: (_level, message, ...details: unknown[]) => {
        const err = details.find((detail) => detail instanceof Error);
        log.warn({ from: 'better-auth', ...(err && { err }) }, String(message));
      },
    },
  });
}

export type Auth = Awaited<ReturnType<typeof createAuth>>;
