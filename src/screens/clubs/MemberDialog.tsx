import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Radios } from '../../components/Radios.tsx';
import { CLUB_ROLES, type ClubRole, type ListedMember } from '../../domain/core/club-api.ts';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { removeMember, setRole } from '../../store/clubs/people.ts';
import { problemOf } from './attempts.ts';
import { faceOf, type ScopeProps } from './scope.ts';

interface MemberDialogProps extends ScopeProps {
  member: ListedMember;
  onClose: () => void;
}

/** An owner chooses a role first. An organiser can only remove. */
export function MemberDialog({ scope, member, onClose }: MemberDialogProps): JSX.Element {
  const [role, pickRole] = useState(member.role);
  const [isRemoving, setRemoving] = useState(scope.own.role !== 'owner');
  const { name } = faceOf(scope, member.player);
  // The keys make each step a new dialog, which takes the focus to its title.
  return isRemoving ? (
    <FormDialog
      key="remove"
      danger
      title={name}
      action={t.remove}
      onSubmit={() => problemOf(removeMember(member), onClose)}
      onClose={onClose}
    >
      <p>{t.removeHelp}</p>
    </FormDialog>
  ) : (
    <FormDialog
      key="role"
      title={name}
      action={accountText.save}
      onSubmit={() => problemOf(setRole(member, role), onClose)}
      onClose={onClose}
    >
      <Radios
        label={t.role}
        items={CLUB_ROLES.map((value) => ({
          value,
          label: t.roles[value],
          detail: t.roleHelp[value],
        }))}
        value={role}
        onPick={(picked) => pickRole(picked as ClubRole)}
      />
      {member.player !== scope.own.player && (
        <Button tone="danger" onClick={() => setRemoving(true)}>
          <Icon name="trash" />
          {t.remove}
        </Button>
      )}
    </FormDialog>
  );
}
