import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { href } from '../../platform/paths.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { returnTo } from '../../store/account/return-to.ts';
import { accountStore, refreshAccount } from '../../store/account/session.ts';
import { joinClub, previewInvitation } from '../../store/clubs/joining.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from '../account/AccountCard.tsx';
import { Form } from '../account/Form.tsx';
import { Note } from '../account/Note.tsx';
import { useHash } from '../account/use-hash.ts';
import { failureWords } from '../account/words.ts';
import { LogInFirst } from './LogInFirst.tsx';

export function Join(): JSX.Element | null {
  const { route } = useLocation();
  const [token] = useHash();
  const [tries, setTries] = useState(0);
  const account = useStore(accountStore, (state) => state.account);
  const [invitation] =
    useLoaded(() => Promise.all([previewInvitation(token), refreshAccount()]), [token, tries]) ??
    [];
  if (!invitation) return null;

  const { name = '', failure } = invitation;
  if (failure) {
    return (
      <AccountCard title={t.invitation}>
        <Note urgent icon="link" text={failureWords(failure)} />
        {failure.code === 'INVALID_INVITATION' ? (
          <LinkButton to="/clubs">{t.clubs}</LinkButton>
        ) : (
          <Button tone="accent" onClick={() => setTries(tries + 1)}>
            {t.tryAgain}
          </Button>
        )}
      </AccountCard>
    );
  }
  const here = `/join#${token}`;
  const join = async (): Attempt => {
    if (account) return joinClub(token);
    returnTo(here);
    route(href('/login'));
    return undefined;
  };
  return (
    <AccountCard title={name} help={t.invited}>
      <Form action={t.join} onSubmit={join}>
        <p>{t.joinHelp}</p>
        {account && <Note icon="person" text={accountText.loggedInAs(account.email)} />}
      </Form>
      {!account && <LogInFirst route={here} />}
    </AccountCard>
  );
}
