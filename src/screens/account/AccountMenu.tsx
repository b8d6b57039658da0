import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Avatar, avatarFor } from '../../components/Avatar.tsx';
import { Button, LinkButton } from '../../components/Button.tsx';
import { focusHeadingAfterNavigation } from '../../components/focus-heading.ts';
import { Icon } from '../../components/Icon.tsx';
import type { Account } from '../../domain/core/api.ts';
import { accountText as t } from '../../i18n/account.ts';
import { clubsText } from '../../i18n/clubs.ts';
import { clubDatabase } from '../../platform/space.ts';
import { accountStore, logOut, refreshAccount } from '../../store/account/session.ts';
import { findUnsent, finishForgetting, keptClubs } from '../../store/clubs/on-device.ts';
import { useStore } from '../../store/use-store.ts';
import { departFromAccount } from '../clubs/depart.ts';
import { SpaceList, useKeptClubs } from '../clubs/SpaceList.tsx';
import { useResumedBroadcasts } from '../watch/load.ts';
import { ActionButton } from './ActionButton.tsx';
import './account.css';

function OwnMenu({ account: { name, email } }: { account: Account }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const clubs = useKeptClubs();
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!whole.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      whole.current?.querySelector('button')?.focus();
    };
    const { signal } = listening;
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={whole} class="account-menu">
      <Button
        tone="quiet"
        size="bare"
        aria-label={t.menuOf(name)}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Avatar person={avatarFor(name, undefined)} />
      </Button>
      {isOpen && (
        <div class="flex animate-rise flex-col gap-2 rounded-2xl bg-surface p-3 shadow-2xl ring-1 ring-raised">
          <p class="px-1">
            <bdi class="block font-bold text-lg leading-tight">{name}</bdi>{' '}
            <span class="text-muted text-sm">{email}</span>
          </p>
          {clubs.length > 0 && <SpaceList clubs={clubs} />}
          {clubDatabase && (
            <LinkButton to="/members">
              <Icon name="people" />
              {clubsText.members}
            </LinkButton>
          )}
          <LinkButton to="/clubs/new">
            <Icon name="plus" />
            {clubsText.newClub}
          </LinkButton>
          <LinkButton to="/account">
            <Icon name="person" />
            {t.account}
          </LinkButton>
          <ActionButton
            icon="leave"
            label={t.logOut}
            action={() => departFromAccount(logOut, focusHeadingAfterNavigation)}
          />
        </div>
      )}
    </div>
  );
}

export function AccountMenu(): JSX.Element {
  const account = useStore(accountStore, (state) => state.account);
  useEffect(() => void Promise.allSettled([refreshAccount(), finishForgetting()]), []);
  useResumedBroadcasts();
  // So that a club's games arrive also while another space is open.
  useEffect(() => void (account && findUnsent(keptClubs())), [account?.email]);
  if (account) return <OwnMenu account={account} />;
  return (
    <LinkButton to="/login" size="bare" class="account-login">
      <Icon name="person" />
      <span>{t.logIn}</span>
    </LinkButton>
  );
}
