import type { Language } from '../../i18n/language.ts';
import type { Services } from '../services.ts';
import { told } from './auth.ts';
import { accepted, mailTo } from './checks.ts';

/** The address is looked up only after the answer, whose time would otherwise show who has an account. */
export async function askForReset(
  services: Services,
  email: string,
  language: Language,
): Promise<void> {
  const { auth, chores, mailer } = services;
  await mailTo(services, email, async () => null);
  chores.add(() =>
    told.run({}, async () => {
      await accepted(auth.api.requestPasswordReset({ body: { email }, asResponse: true }));
      const token = told.getStore()?.resetToken;
      // After the #, which a browser sends to no server, and so to no proxy's log.
      if (token) await mailer.send({ to: email, kind: 'reset', language, path: `reset#${token}` });
    }),
  );
}
