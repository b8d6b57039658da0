// What somebody who is logged in can do with their own account.
import { Hono } from 'hono';
import type { Services } from '../services.ts';
import { accepted, asCaller, mailTo, sessionOf, tryPassword } from './checks.ts';
import { endLinks, startConfirmation } from './confirmations.ts';
import { bodyOf, email, languageOf, name, newPassword, password } from './input.ts';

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
    });
  });

  routes.post('/delete-user', async (c) => {
    const { user } = await sessionOf(services, c);
    const body = await bodyOf(c, { password });
    // Without a password better-auth would delete on the strength of a fresh session.
    await tryPassword(services, user.email, () =>
      auth.api.verifyPassword({ body, ...asCaller(c) }),
    );
    await endLinks(services, user.id);
    return accepted(auth.api.deleteUser({ body, ...asCaller(c) }));
  });

  return routes;
}
