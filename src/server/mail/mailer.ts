import { createTransport } from 'nodemailer';
import * as de from '../../i18n/de/mail.ts';
import * as en from '../../i18n/en/mail.ts';
import * as fi from '../../i18n/fi/mail.ts';
import * as fr from '../../i18n/fr/mail.ts';
import * as ja from '../../i18n/ja/mail.ts';
import type { Language } from '../../i18n/language.ts';
import type { ServerConfig } from '../config.ts';
import { Problem } from '../problem.ts';

const TEXTS: Record<Language, typeof en> = { en, de, fi, fr, ja };

/** It holds nothing that a user has typed, so that nobody can send their own words through it. */
export interface Mail {
  to: string;
  kind: keyof typeof en.mailText;
  language: Language;
  /** Where its link leads, from the app's address on. */
  path: string;
}

/** A mail with its words. Those of users go only to a club's members. */
export interface WrittenMail {
  to: string;
  language: Language;
  subject: string;
  text: string;
  /** The address to which a mail program posts, to end mails of this kind. */
  unsubscribe?: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
  deliver(mail: WrittenMail): Promise<void>;
  /** Fails as `send` would, without a mail. */
  check(): Promise<void>;
}

const PATIENCE = 10_000;

function unavailable(cause: unknown): never {
  throw new Problem('MAIL_UNAVAILABLE', { cause });
}

function createCarrier({ smtp, url, mailFrom }: ServerConfig): Omit<Mailer, 'send'> {
  const from = mailFrom ?? `Fifty <fifty@${new URL(url).hostname}>`;
  if (smtp === 'print') {
    return {
      async deliver({ to, subject, text }) {
        console.log(`\nFrom: ${from}\nTo: ${to}\nSubject: ${subject}\n\n${text}`);
      },
      check: () => Promise.resolve(),
    };
  }
  const transport = createTransport({
    url: smtp,
    connectionTimeout: PATIENCE,
    greetingTimeout: PATIENCE,
    socketTimeout: 3 * PATIENCE,
  });
  return {
    async deliver({ to: address, language, subject, text, unsubscribe }) {
      const headers = {
        'Auto-Submitted': 'auto-generated',
        'Content-Language': language,
        ...(unsubscribe && {
          'List-Unsubscribe': `<${unsubscribe}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      };
      const to = { name: '', address };
      await transport.sendMail({ from, to, headers, subject, text }).catch((error: unknown) => {
        const isRefused =
          error instanceof Error && 'command' in error && error.command === 'RCPT TO';
        const isForGood = isRefused && 'responseCode' in error && Number(error.responseCode) >= 500;
        return isForGood
          ? Promise.reject(new Problem('INVALID_EMAIL', { cause: error }))
          : unavailable(error);
      });
    },
    check: () => transport.verify().then(() => undefined, unavailable),
  };
}

export function createMailer(config: ServerConfig): Mailer {
  const carrier = createCarrier(config);
  return {
    ...carrier,
    send({ to, kind, language, path }) {
      const { subject, before, after } = TEXTS[language].mailText[kind];
      const text = `${before}\n\n${config.url}${path}\n\n${after}\n`;
      return carrier.deliver({ to, language, subject, text });
    },
  };
}
