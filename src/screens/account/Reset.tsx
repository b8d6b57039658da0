import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { accountProblemText, accountText as t } from '../../i18n/account.ts';
import { href } from '../../platform/paths.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { resetPassword } from '../../store/account/entry.ts';
import { AccountCard } from './AccountCard.tsx';
import { Form } from './Form.tsx';
import { NewPasswordFields, NOTHING_TYPED } from './NewPasswordFields.tsx';
import { useHash } from './use-hash.ts';

export function Reset(): JSX.Element {
  const { route } = useLocation();
  const [token, setToken] = useHash();
  const [password, setPassword] = useState(NOTHING_TYPED);
  const send = async (): Attempt => {
    const failure = await resetPassword(token, password);
    if (failure?.code === 'INVALID_TOKEN') setToken('');
    return failure;
  };
  if (!token) {
    return (
      <AccountCard title={t.resetEnded}>
        <p>{accountProblemText.INVALID_TOKEN}</p>
        <LinkButton to="/forgot" tone="accent" size="large">
          {t.newLink}
        </LinkButton>
      </AccountCard>
    );
  }
  return (
    <AccountCard title={t.choosePassword}>
      <Form
        action={t.changePassword}
        onSubmit={send}
        onDone={() => route(href('/login?link=reset'), true)}
      >
        <NewPasswordFields label={t.newPassword} typed={password} onChange={setPassword} />
        <p class="text-muted text-sm">{t.othersLoggedOut}</p>
      </Form>
    </AccountCard>
  );
}
