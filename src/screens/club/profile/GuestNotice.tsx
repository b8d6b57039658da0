import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Notice } from '../../../components/Notice.tsx';
import type { Member } from '../../../domain/club/club.ts';
import { guestText as t } from '../../../i18n/guests.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { switchMembership } from '../players/membership.ts';

export function GuestNotice({ member }: { member: Member }): JSX.Element | null {
  const isOrganiser = useIsOrganiser();
  if (!member.isGuest || member.status === 'deleted') return null;
  return (
    <Notice text={t.unranked}>
      {isOrganiser && <Button onClick={() => switchMembership(member)}>{t.makeMember}</Button>}
    </Notice>
  );
}
