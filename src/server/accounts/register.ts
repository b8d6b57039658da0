// better-auth's own sign-up hashes inside its transaction, which on SQLite holds up every request.
import { getField } from '../../domain/core/content.ts';
import type { Services } from '../services.ts';
import { startConfirmation } from './confirmations.ts';

interface Registration {
  name: string;
  email: string;
  password: string;
}

/** Each try that is overtaken means that another has got through. */
const TRIES = 10;

/** PostgreSQL's and SQLite's codes for a row that is there already, or has gone. */
const isOvertaken = (error: unknown): boolean =>
  /^(23|SQLITE_CONSTRAINT)/.test(String(getField(error, 'code')));

/** Gives the new user's id, or null if somebody has confirmed the address. */
async function replaceUnconfirmed(
  { auth }: Services,
  { name, email }: Registration,
  hash: string,
): Promise<string | null> {
  const { adapter } = await auth.$context;
  const address = { field: 'email', value: email };
  const times = { createdAt: new Date(), updatedAt: new Date() };
  return adapter.transaction(async (within) => {
    const unconfirmed = [address, { field: 'emailVerified', value: false }];
    await within.deleteMany({ model: 'user', where: unconfirmed });
    const confirmed = [address, { field: 'emailVerified', value: true }];
    if (await within.findOne({ model: 'user', where: confirmed })) return null;
    const { id } = await within.create<object, { id: string }>({
      model: 'user',
      data: { name, email, emailVerified: false, ...times },
    });
    await within.create({
      model: 'account',
      data: { userId: id, accountId: id, providerId: 'credential', password: hash, ...times },
    });
    return id;
  });
}

/** Gives the path of the confirming link, or null if the address has an account. */
export async function register(services: Services, typed: Registration): Promise<string | null> {
  // Also for a known address, so that its answer takes as long.
  const hash = await (await services.auth.$context).password.hash(typed.password);
  for (let tries = 1; ; tries++) {
    try {
      const id = await replaceUnconfirmed(services, typed, hash);
      return id && (await startConfirmation(services, id, typed.email));
    } catch (error) {
      if (tries === TRIES || !isOvertaken(error)) throw error;
    }
  }
}
