import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { accountText as t } from '../../i18n/account.ts';
import { href, rootHref } from '../../platform/paths.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import { logIn, typedEmailStore, typeEmail } from '../../store/account/entry.ts';
import { returnTo, routeToReturnTo } from '../../store/account/return-to.ts';
import { accountStore, refreshAccount } from '../../store/account/session.ts';
import { databaseOf, keptClub } from '../../store/clubs/kept.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from './AccountCard.tsx';
import { Checkbox } from './Checkbox.tsx';
import { Field } from './Field.tsx';
import { Form } from './Form.tsx';
import { Note } from './Note.tsx';

/** What became of the mailed link that led here. */
function LinkNote({ link }: { link: string | undefined }): JSX.Element | null {
  if (link === 'confirmed') return <Note icon="check" text={t.linkConfirmed} />;
  if (link === 'reset') return <Note icon="check" text={t.passwordChanged} />;
  return link === 'ended' ? <Note urgent icon="link" text={t.linkEnded} /> : null;
}

export function Login(): JSX.Element {
  const { query, route } = useLocation();
  const account = useStore(accountStore, (state) => state.account);
  const email = useStore(typedEmailStore, (typed) => typed.email);
  const [password, setPassword] = useState('');
  const [remember, setRemember] = useState(false);
  // Somebody who has confirmed a new address arrives here still logged in.
  useEffect(() => void refreshAccount(), []);
  const goOn = (): void => {
    const [wanted, club] = [routeToReturnTo(), clubDatabase && keptClub(clubSlug ?? '')];
    returnTo('');
    if (wanted) location.replace(rootHref(wanted));
    // This account has a database of its own for the club.
    else if (club && databaseOf(club) !== clubDatabase) location.replace(href('/'));
    else route(href('/'), true);
  };
  return (
    <AccountCard title={t.logIn} help={t.optional}>
      <LinkNote link={query.link} />
      {account && (
        <Note icon="person" text={t.loggedInAs(account.email)}>
          <LinkButton to="/account" tone="accent">
            {t.account}
          </LinkButton>
        </Note>
      )}
      <Form action={t.logIn} onSubmit={() => logIn(email, password, remember)} onDone={goOn}>
        <Field name="email" label={t.email} value={email} onInput={typeEmail} />
        <Field name="password" label={t.password} value={password} onInput={setPassword} />
        <Checkbox label={t.rememberMe} checked={remember} onChange={setRemember} />
      </Form>
      <div class="flex flex-wrap gap-2 *:grow">
        <LinkButton to="/forgot">{t.forgotPassword}</LinkButton>
        <LinkButton to="/register">{t.createAccount}</LinkButton>
      </div>
    </AccountCard>
  );
}
