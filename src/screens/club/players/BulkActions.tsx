import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { Member } from '../../../domain/club/club.ts';
import { playersText as t } from '../../../i18n/club.ts';
import { guestText } from '../../../i18n/guests.ts';
import { sheetLinkText } from '../../../i18n/play.ts';
import { changeMembers } from '../../../store/club/members.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import type { ScopeProps } from '../scope.ts';
import { SeedDialog } from './SeedDialog.tsx';

interface BulkActionsProps extends ScopeProps {
  selected: readonly Member[];
  /** Everybody who passes the filters, on any page. */
  listed: readonly Member[];
  onSelect: (members: readonly Member[]) => void;
}

export function BulkActions({ scope, selected, listed, onSelect }: BulkActionsProps): JSX.Element {
  const [seeding, setSeeding] = useState(false);
  const isOrganiser = useIsOrganiser();
  const active = selected.filter(({ status }) => status === 'active');
  const archived = selected.filter(({ status }) => status === 'archived');
  const guests = active.filter(({ isGuest }) => isGuest);
  const members = active.filter(({ isGuest }) => !isGuest);
  // The bar goes, and leaves a row of the table under the finger.
  const close = (): void => {
    onSelect([]);
    shieldLastTap();
  };
  const archive = (): void =>
    changeMembers(active, { type: 'archived' }, () => {
      showToast(t.archived(active.length));
      close();
    });
  const reinstate = (): void => changeMembers(archived, { type: 'reinstated' }, close);
  return (
    <div class="club-bulk">
      <div class="flex grow items-center">
        <b role="status" class="mr-auto pl-1">
          {t.selected(selected.length)}
        </b>
        <Button tone="quiet" onClick={() => onSelect([...selected, ...listed])}>
          {t.selectAll}
        </Button>
        <Button tone="quiet" onClick={close}>
          {t.clear}
        </Button>
      </div>
      <div class="flex grow flex-wrap gap-1.5 *:grow">
        {isOrganiser && active.length > 0 && <Button onClick={archive}>{t.archive}</Button>}
        {isOrganiser && archived.length > 0 && <Button onClick={reinstate}>{t.reinstate}</Button>}
        {isOrganiser && guests.length > 0 && (
          <Button onClick={() => changeMembers(guests, { type: 'madeMember' }, close)}>
            {guestText.makeMember}
          </Button>
        )}
        {isOrganiser && members.length > 0 && (
          <Button onClick={() => changeMembers(members, { type: 'madeGuest' }, close)}>
            {guestText.makeGuest}
          </Button>
        )}
        {isOrganiser && <Button onClick={() => setSeeding(true)}>{t.seed}</Button>}
        <LinkButton to={`/export?players=${selected.map(({ id }) => id).join('-')}`}>
          {sheetLinkText.exportSelected}
        </LinkButton>
      </div>
      {seeding && <SeedDialog scope={scope} members={selected} onClose={() => setSeeding(false)} />}
    </div>
  );
}
