import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Page } from '../../components/Page.tsx';
import { isAtLeast } from '../../domain/core/club-api.ts';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { useClub } from '../../store/club/club.ts';
import { peopleStore, refreshPeople } from '../../store/clubs/people.ts';
import { syncStore } from '../../store/sync/status.ts';
import { useStore } from '../../store/use-store.ts';
import { Note } from '../account/Note.tsx';
import { failureWords } from '../account/words.ts';
import { ClaimsPanel } from './ClaimsPanel.tsx';
import { departFromClub } from './depart.ts';
import { InvitePanel } from './InvitePanel.tsx';
import { MemberList } from './MemberList.tsx';
import { OwnerPanel } from './OwnerPanel.tsx';
import { OwnPanel } from './OwnPanel.tsx';
import type { ScopeProps } from './scope.ts';

/** An organiser who holds out the QR code sees people arrive. */
const REFRESH_MS = 10_000;

function Trouble({ failure }: { failure: ApiFailure }): JSX.Element {
  const kept = useStore(syncStore, ({ club }) => club);
  if (kept && (failure.code === 'NOT_FOUND' || failure.code === 'FORBIDDEN')) {
    return (
      <Note urgent icon="people" text={t.notAMember}>
        <Button tone="danger" onClick={() => departFromClub(kept, async () => undefined)}>
          {t.removeFromDevice}
        </Button>
      </Note>
    );
  }
  return (
    <Note urgent icon="people" text={failureWords(failure)}>
      {failure.code === 'UNAUTHORIZED' ? (
        <LinkButton to="/login" tone="accent">
          {accountText.logIn}
        </LinkButton>
      ) : (
        <Button tone="accent" onClick={refreshPeople}>
          {t.tryAgain}
        </Button>
      )}
    </Note>
  );
}

function Panels({ scope }: ScopeProps): JSX.Element {
  const { role } = scope.own;
  const isOrganiser = isAtLeast(role, 'organiser');
  return (
    <div class="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
      <div class="flex min-w-0 flex-col gap-3">
        {isOrganiser && <ClaimsPanel scope={scope} />}
        {isOrganiser && <InvitePanel scope={scope} />}
        {isOrganiser ? <MemberList scope={scope} /> : <OwnPanel scope={scope} />}
      </div>
      <div class="flex min-w-0 flex-col gap-3">
        {isOrganiser ? <OwnPanel scope={scope} /> : <MemberList scope={scope} />}
        {role === 'owner' && <OwnerPanel scope={scope} />}
      </div>
    </div>
  );
}

export function MembersPage(): JSX.Element {
  const records = useClub();
  const { people, failure } = useStore(peopleStore, (state) => state);
  useEffect(() => {
    void refreshPeople();
    const timer = setInterval(() => document.hidden || refreshPeople(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const own = people?.members.find(({ player }) => player === people.club.membership.player);
  const switcher = (
    <LinkButton to="/clubs">
      <Icon name="shuffle" />
      {t.clubs}
    </LinkButton>
  );
  return (
    <Page title={t.members} actions={switcher}>
      {failure && <Trouble failure={failure} />}
      {people && own && records && <Panels scope={{ ...people, own, records }} />}
    </Page>
  );
}
