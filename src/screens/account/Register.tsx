import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { accountText as t } from '../../i18n/account.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { register, typedEmailStore, typeEmail } from '../../store/account/entry.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from './AccountCard.tsx';
import { Field } from './Field.tsx';
import { Form } from './Form.tsx';
import { MailSent } from './MailSent.tsx';
import { NewPasswordFields, NOTHING_TYPED } from './NewPasswordFields.tsx';

export function Register(): JSX.Element {
  const [name, setName] = useState('');
  const email = useStore(typedEmailStore, (typed) => typed.email);
  const [password, setPassword] = useState(NOTHING_TYPED);
  const [isSent, setSent] = useState(false);
  const send = (): Attempt => register(name, email, password);
  return (
    <AccountCard title={isSent ? t.checkMail : t.createAccount} help={t.optional}>
      {isSent ? (
        <MailSent email={email} text={t.confirmSent} send={send} onCorrect={() => setSent(false)} />
      ) : (
        <Form action={t.createAccount} onSubmit={send} onDone={() => setSent(true)}>
          <Field name="name" label={t.name} value={name} onInput={setName} />
          <Field name="email" label={t.email} value={email} onInput={typeEmail} />
          <NewPasswordFields label={t.password} typed={password} onChange={setPassword} />
        </Form>
      )}
      <LinkButton to="/login" tone="quiet">
        {isSent ? t.toLogin : t.haveAccount}
      </LinkButton>
    </AccountCard>
  );
}
