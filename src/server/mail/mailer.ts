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

export interface Mailer {
  send(mail: Mail): Promise<void>;
  /** Fails as `send` would, without a mail. */
  check(): Promise<void>;
}

const PATIENCE = 10_000;

function unavailable(cause: unknown): never {
  throw new Problem('MAIL_UNAVAILABLE', { cause });
}

export function createMailer({ smtp, url, mailFrom }: ServerConfig): Mailer {
  const from = mailFrom ?? `Fifty <fifty@${new URL(url).hostname}>`;
  const write = ({ kind, language, path }: Mail): { subject: string; text: string } => {
    const { subject, before, after } = TEXTS[language].mailText[kind];
    return { subject, text: `${before}\n\n${url}${path}\n\n${after}\n` };
  };
  if (smtp === 'print') {
    return {
      async send(mail) {
        const { subject, text } = write(mail);
        console.log(`\nFrom: ${from}\nTo: ${mail.to}\nSubject: ${subject}\n\n${text}`);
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
    async send(mail) {
      const headers = { 'Auto-Submitted': 'auto-generated', 'Content-Language': mail.language };
      const to = { name: '', address: mail.to };
      await transport.sendMail({ from, to, headers, ...write(mail) }).catch((error: unknown) => {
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
