import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { LookDialog } from '../../../components/LookDialog.tsx';
import type { Look } from '../../../domain/core/look.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { type Player, playerName } from '../../../domain/core/player.ts';
import { playersText as t } from '../../../i18n/club.ts';
import { guestText } from '../../../i18n/guests.ts';
import { changeMembers, unmergeChanges } from '../../../store/club/members.ts';
import { commit } from '../../../store/saving/commit.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { confirmVoids } from '../../match/tournament-hooks.ts';
import { personFor } from '../MemberLink.tsx';
import {
  DeleteDialog,
  type MemberDialogProps,
  MergeDialog,
  RenameDialog,
} from './MemberDialogs.tsx';
import { switchMembership } from './membership.ts';
import { SeedDialog } from './SeedDialog.tsx';

/** What can be done to one player, and then the dialog that does it. */
export function ManageMember(props: MemberDialogProps): JSX.Element {
  const { scope, member, onClose } = props;
  const [step, setStep] = useState<'rename' | 'look' | 'merge' | 'seed' | 'delete' | null>(null);
  const isOrganiser = useIsOrganiser();
  if (step === 'rename') return <RenameDialog {...props} />;
  if (step === 'look') {
    const save = (look: Look): void => changeMembers([member], { type: 'styled', look });
    return <LookDialog person={personFor(member)} onSave={save} onClose={onClose} />;
  }
  if (step === 'merge') return <MergeDialog {...props} />;
  if (step === 'delete') return <DeleteDialog {...props} />;
  if (step === 'seed') return <SeedDialog scope={scope} members={[member]} onClose={onClose} />;

  const log = (type: 'archived' | 'reinstated' | 'restored'): void =>
    changeMembers([member], { type }, onClose);
  const separate = async (player: Player): Promise<void> => {
    const changes = await confirmVoids(unmergeChanges(player));
    if (changes) await commit(changes, onClose);
  };
  const look = <Choice label={t.look} detail={t.lookHelp} onClick={() => setStep('look')} />;
  const membership = (
    <Choice
      label={member.isGuest ? guestText.makeMember : guestText.makeGuest}
      detail={member.isGuest ? guestText.makeMemberHelp : guestText.makeGuestHelp}
      onClick={() => switchMembership(member, onClose)}
    />
  );
  const merged = member.records.filter(({ id }) => id !== member.id);

  return (
    <Dialog title={labelOf(member)} onClose={onClose}>
      {isOrganiser && member.isGuest && member.status !== 'deleted' && membership}
      <Choice label={t.rename} detail={t.renameHelp} onClick={() => setStep('rename')} />
      {!isOrganiser ? (
        look
      ) : member.status === 'deleted' ? (
        <Choice label={t.restore} detail={t.restoreHelp} onClick={() => log('restored')} />
      ) : (
        <>
          {look}
          <Choice label={t.seed} detail={t.seedHelp} onClick={() => setStep('seed')} />
          <Choice label={t.merge} detail={t.mergeHelp} onClick={() => setStep('merge')} />
          {merged.map((player) => (
            <Choice
              key={player.id}
              label={t.separate(playerName(player))}
              detail={t.separateHelp}
              onClick={() => separate(player)}
            />
          ))}
          {!member.isGuest && membership}
          {member.status === 'active' ? (
            <Choice label={t.archive} detail={t.archiveHelp} onClick={() => log('archived')} />
          ) : (
            <Choice
              label={t.reinstate}
              detail={t.reinstateHelp}
              onClick={() => log('reinstated')}
            />
          )}
          <Choice label={t.delete} detail={t.deleteHelp} onClick={() => setStep('delete')} />
        </>
      )}
    </Dialog>
  );
}
