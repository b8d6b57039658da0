// The pages for what a visitor cannot see.
import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { accountText } from '../../i18n/account.ts';
import { clubText } from '../../i18n/club.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { accountStore } from '../../store/account/session.ts';
import { useStore } from '../../store/use-store.ts';
import { ScorerLink } from './ScorerLink.tsx';

export function LoginLink(): JSX.Element {
  return (
    <LinkButton to="/login" tone="accent">
      {accountText.logIn}
    </LinkButton>
  );
}

/** The server does not tell a private club from one that does not exist. */
export function NoClub(): JSX.Element {
  const account = useStore(accountStore, (state) => state.account);
  return (
    <MessagePage icon="lock" title={t.noClub} help={account ? t.noClubOfYours : t.noClubHelp}>
      {!account && <LoginLink />}
      <ScorerLink />
    </MessagePage>
  );
}

export function MembersOnly(): JSX.Element {
  const account = useStore(accountStore, (state) => state.account);
  return (
    <MessagePage icon="lock" title={t.membersOnly} help={account ? t.askToJoin : t.membersOnlyHelp}>
      {!account && <LoginLink />}
      <LinkButton to="/club">{clubText.sections.rankings}</LinkButton>
    </MessagePage>
  );
}

/** For a member whose browser refuses to keep anything. */
export function CannotKeep(): JSX.Element {
  return (
    <div class="mx-auto w-full max-w-3xl px-2 pb-2">
      <Notice text={t.cannotKeep} />
    </div>
  );
}
