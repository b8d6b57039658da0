import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { accountText as t } from '../../i18n/account.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { askForReset, typedEmailStore, typeEmail } from '../../store/account/entry.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from './AccountCard.tsx';
import { Field } from './Field.tsx';
import { Form } from './Form.tsx';
import { MailSent } from './MailSent.tsx';

export function Forgot(): JSX.Element {
  const email = useStore(typedEmailStore, (typed) => typed.email);
  const [isSent, setSent] = useState(false);
  const send = (): Attempt => askForReset(email);
  return (
    <AccountCard title={isSent ? t.checkMail : t.forgotPassword}>
      {isSent ? (
        <MailSent email={email} text={t.resetSent} send={send} onCorrect={() => setSent(false)} />
      ) : (
        <Form action={t.sendLink} onSubmit={send} onDone={() => setSent(true)}>
          <p class="text-muted">{t.forgotHelp}</p>
          <Field name="email" label={t.email} value={email} onInput={typeEmail} />
        </Form>
      )}
      <LinkButton to="/login" tone="quiet">
        {t.toLogin}
      </LinkButton>
    </AccountCard>
  );
}
