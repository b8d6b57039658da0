import type { Context } from 'hono';
import { API_PROBLEMS, type ApiProblem } from '../../domain/core/api.ts';
import { getField } from '../../domain/core/content.ts';
import { countAttempt, forgetAttempts, takeBackAttempt } from '../database/counters.ts';
import type { Mail } from '../mail/mailer.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { FAILED_LOGINS, MAILS_TO_ADDRESS } from './limits.ts';

/** For a call to better-auth on behalf of this request, which answers with its cookies. */
export const asCaller = ({ req }: Context) =>
  ({ headers: req.raw.headers, asResponse: true }) as const;

/** better-auth's answer if it is a success. Any refusal that Fifty has no code for is a failure. */
export async function accepted(call: Promise<Response>): Promise<Response> {
  const response = await call;
  if (response.ok) return response;
  const code = String(getField(await response.json().catch(() => null), 'code'));
  // A reset link of a registration that has been replaced.
  if (code === 'USER_NOT_FOUND') throw new Problem('INVALID_TOKEN');
  // Registering and then logging in would otherwise show whether an address had an account.
  if (code === 'EMAIL_NOT_VERIFIED') throw new Problem('INVALID_EMAIL_OR_PASSWORD');
  if (code in API_PROBLEMS) throw new Problem(code as ApiProblem);
  throw new Problem('UNAVAILABLE', { cause: `better-auth answered ${response.status} ${code}` });
}

export function findSession({ auth }: Services, { req }: Context) {
  return auth.api.getSession({ headers: req.raw.headers, query: { disableRefresh: true } });
}

export async function sessionOf(services: Services, c: Context) {
  const session = await findSession(services, c);
  if (!session) throw new Problem('UNAUTHORIZED');
  return session;
}

const WRONG_PASSWORD: readonly ApiProblem[] = ['INVALID_EMAIL_OR_PASSWORD', 'INVALID_PASSWORD'];

/** Makes a call that checks a password. Too many wrong ones lock the address. */
export async function tryPassword(
  { database }: Services,
  email: string,
  call: () => Promise<Response>,
): Promise<Response> {
  await countAttempt(database, FAILED_LOGINS, email);
  const response = await accepted(call()).catch(async (error: unknown) => {
    const isWrong = error instanceof Problem && WRONG_PASSWORD.includes(error.code);
    if (!isWrong) await takeBackAttempt(database, FAILED_LOGINS, email);
    throw error;
  });
  await forgetAttempts(database, FAILED_LOGINS, email);
  return response;
}

/**
 * Runs `prepare` and sends the mail that it gives, within the address's limit. With none to send it
 * still needs the mail server, so that a failure does not show who has an account.
 */
export async function mailTo(
  { database, mailer }: Services,
  to: string,
  prepare: () => Promise<Omit<Mail, 'to'> | null>,
): Promise<void> {
  await countAttempt(database, MAILS_TO_ADDRESS, to);
  try {
    const mail = await prepare();
    await (mail ? mailer.send({ ...mail, to }) : mailer.check());
  } catch (error) {
    await takeBackAttempt(database, MAILS_TO_ADDRESS, to);
    throw error;
  }
}
