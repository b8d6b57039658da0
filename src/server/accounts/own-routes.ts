// What somebody who is logged in can do with their own account.
import { Hono } from 'hono';
import * as v from 'valibot';
import { FORMER_PLAYER } from '../../i18n/former-player.ts';
import { ownClubData } from '../clubs/own-data.ts';
import { countAttempt } from '../database/counters.ts';
import type { Services } from '../services.ts';
import { accepted, asCaller, mailTo, sessionOf, tryPassword } from './checks.ts';
import { endLinks, startConfirmation } from './confirmations.ts';
import { deleteAccount } from './delete-account.ts';
import { bodyOf, email, languageOf, name, newPassword, password } from './input.ts';
import { DOWNLOADS } from './limits.ts';

export function ownRoutes(services: Services): Hono {
  const { auth, database } = services;
  const routes = new Hono();

  routes.post('/update-user', async (c) => {
    await sessionOf(services, c);
    return accepted(auth.api.updateUser({ body: await bodyOf(c, { name }), ...asCaller(c) }));
  });

  routes.post('/change-password', async (c) => {
    const { user, session } = await sessionOf(services, c);
    const typed = await bodyOf(c, { currentPassword: password, newPassword });
    const body = { ...typed, revokeOtherSessions: true };
    const answer = await tryPassword(services, user.email, () =>
      auth.api.changePassword({ body, ...asCaller(c) }),
    );
    await endLinks(services, user.id);
    // better-auth's new session would last 60 days, also without "Remember me".
    const { token } = (await answer.clone().json()) as { token: string };
    const { internalAdapter: sessions } = await auth.$context;
    await sessions.updateSession(token, { expiresAt: session.expiresAt });
    return answer;
  });

  // The old address stays until the link to the new one is opened.
  routes.post('/change-email', async (c) => {
    const { user } = await sessionOf(services, c);
    const { newEmail, ...body } = await bodyOf(c, { newEmail: email, password });
    await tryPassword(services, user.email, () =>
      auth.api.verifyPassword({ body, ...asCaller(c) }),
    );
    const language = languageOf(c);
    await mailTo(services, newEmail, async () => {
      const holder = await (await auth.$context).internalAdapter.findUserByEmail(newEmail);
      const path = await startConfirmation(services, user.id, newEmail);
      return holder?.user.emailVerified
        ? { kind: 'known', language, path: 'login' }
        : { kind: 'move', language, path };
    });
    return c.json({ status: true });
  });

  routes.get('/my-data', async (c) => {
    const { user } = await sessionOf(services, c);
    await countAttempt(database, DOWNLOADS, user.id);
    const sessions = await (await auth.$context).internalAdapter.listSessions(user.id);
    const waiting = await database.db
      .selectFrom('confirmation')
      .select('email')
      .where('userId', '=', user.id)
      .where('email', '!=', user.email)
      .executeTakeFirst();
    return c.json({
      account: {
        name: user.name,
        email: user.email,
        createdAt: user.createdAt,
        unconfirmedEmail: waiting?.email,
      },
      sessions: sessions.map(({ createdAt, expiresAt, userAgent }) => ({
        createdAt,
        expiresAt,
        userAgent,
      })),
      clubs: await ownClubData(database.db, user.id),
    });
  });

  routes.post('/delete-user', async (c) => {
    const { user } = await sessionOf(services, c);
    const { keepsName, ...body } = await bodyOf(c, {
      password,
      keepsName: v.optional(v.boolean(), false),
    });
    await tryPassword(services, user.email, () =>
      auth.api.verifyPassword({ body, ...asCaller(c) }),
    );
    await deleteAccount(services, user, keepsName ? null : FORMER_PLAYER[languageOf(c)]);
    return accepted(auth.api.signOut(asCaller(c)));
  });

  return routes;
}
