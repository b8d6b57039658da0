// Registering, logging in and out, and a forgotten password.
import { Hono } from 'hono';
import * as v from 'valibot';
import { forgetAttempts } from '../database/counters.ts';
import type { Services } from '../services.ts';
import { askForReset } from './ask-for-reset.ts';
import { told } from './auth.ts';
import { accepted, asCaller, mailTo, tryPassword } from './checks.ts';
import { confirm, endLinks } from './confirmations.ts';
import { bodyOf, email, languageOf, name, newPassword, password, token } from './input.ts';
import { FAILED_LOGINS } from './limits.ts';
import { register } from './register.ts';

const DONE = { status: true };

export function entryRoutes(services: Services): Hono {
  const { auth, config, database } = services;
  const routes = new Hono();

  // A known address gets the same answer as a new one. Only its owner learns the difference.
  routes.post('/sign-up/email', async (c) => {
    const body = await bodyOf(c, { name, email, password: newPassword });
    const language = languageOf(c);
    await mailTo(services, body.email, async () => {
      const path = await register(services, body);
      return path
        ? { kind: 'confirm', language, path }
        : { kind: 'known', language, path: 'login' };
    });
    return c.json(DONE);
  });

  routes.get('/verify-email', async (c) => {
    const isConfirmed = await confirm(services, c.req.query('token') ?? '', languageOf(c));
    return c.redirect(`${config.url}login?link=${isConfirmed ? 'confirmed' : 'ended'}`);
  });

  routes.post('/sign-in/email', async (c) => {
    const body = await bodyOf(c, { email, password, rememberMe: v.optional(v.boolean(), false) });
    return tryPassword(services, body.email, () => auth.api.signInEmail({ body, ...asCaller(c) }));
  });

  routes.get('/get-session', (c) => accepted(auth.api.getSession(asCaller(c))));

  routes.post('/sign-out', async (c) => {
    // better-auth would answer with success though the session could not be deleted.
    const current = await auth.api.getSession({ headers: c.req.raw.headers });
    if (current) await (await auth.$context).internalAdapter.deleteSession(current.session.token);
    return accepted(auth.api.signOut(asCaller(c)));
  });

  routes.post('/request-password-reset', async (c) => {
    const body = await bodyOf(c, { email });
    await askForReset(services, body.email, languageOf(c));
    return c.json(DONE);
  });

  routes.post('/reset-password', async (c) => {
    const body = await bodyOf(c, { token, newPassword });
    const user = await told.run({}, async () => {
      await accepted(auth.api.resetPassword({ body, asResponse: true }));
      return told.getStore()?.resetUser;
    });
    if (user) {
      await endLinks(services, user.id);
      await forgetAttempts(database, FAILED_LOGINS, user.email);
      // The link has shown that the address is theirs.
      await (await auth.$context).internalAdapter.updateUser(user.id, { emailVerified: true });
    }
    return c.json(DONE);
  });

  return routes;
}
