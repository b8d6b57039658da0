import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { clubDatabase } from '../../platform/space.ts';
import { accountStore } from '../../store/account/session.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from '../account/AccountCard.tsx';
import { SpaceList, useKeptClubs } from './SpaceList.tsx';

export function Clubs(): JSX.Element {
  const account = useStore(accountStore, (state) => state.account);
  const clubs = useKeptClubs();
  return (
    <AccountCard title={t.clubs} help={t.clubsHelp}>
      <SpaceList clubs={clubs} />
      {clubs.length === 0 && <p class="text-muted">{t.noClubs}</p>}
      <div class="flex flex-wrap gap-2 *:grow">
        {clubDatabase && (
          <LinkButton to="/members">
            <Icon name="people" />
            {t.members}
          </LinkButton>
        )}
        {!account && <LinkButton to="/login">{accountText.logIn}</LinkButton>}
        <LinkButton to="/clubs/new" tone="accent">
          <Icon name="plus" />
          {t.newClub}
        </LinkButton>
      </div>
    </AccountCard>
  );
}
