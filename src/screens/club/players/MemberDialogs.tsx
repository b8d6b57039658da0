import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Select } from '../../../components/Select.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { planMerge, wouldShareName } from '../../../domain/club/directory.ts';
import { checkName, labelOf } from '../../../domain/core/names.ts';
import { mergeAll } from '../../../domain/records/changes.ts';
import { clubText, namesText, playersText as t } from '../../../i18n/club.ts';
import { compareNames, formatShortDate } from '../../../i18n/figures.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { changeMembers } from '../../../store/club/members.ts';
import { commit } from '../../../store/saving/commit.ts';
import { confirmVoids } from '../../match/tournament-hooks.ts';
import type { MemberProps } from '../scope.ts';

export interface MemberDialogProps extends MemberProps {
  onClose: () => void;
}

export function RenameDialog({ scope, member, onClose }: MemberDialogProps): JSX.Element {
  const [typed, setTyped] = useState(member.name);
  // The name of another player, which the user has been told about and may still want.
  const [shared, setShared] = useState<string | null>(null);
  const submit = (): string | null => {
    const name = checkName(typed, []);
    if (!name.ok) return clubText.nameProblems[name.code];
    if (shared !== typed && wouldShareName(scope.club, member, name.value)) {
      setShared(typed);
      shieldLastTap();
      return t.nameTaken;
    }
    if (name.value === member.name) onClose();
    else changeMembers([member], { type: 'renamed', name: name.value }, onClose);
    return null;
  };
  return (
    <FormDialog
      title={t.renameOne(member.name)}
      action={shared === typed ? namesText.shareName : t.save}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField focused label={t.name} value={typed} onInput={setTyped} />
      <p class="text-muted text-sm">{t.renameHelp}</p>
    </FormDialog>
  );
}

export function MergeDialog({ scope: { club }, member, onClose }: MemberDialogProps): JSX.Element {
  const [chosen, setChosen] = useState('');
  const others = club.members
    .filter((other) => other !== member && other.status !== 'deleted')
    .sort((a, b) => compareNames(a.name, b.name));
  const submit = (): string | null => {
    const into = club.memberOf.get(chosen) ?? member;
    const plan = planMerge(club, member, into, now());
    if (!plan.ok) {
      return plan.code === 'met'
        ? t.met(member.name, into.name, formatShortDate(plan.match.playedAt))
        : t.mergeProblems[plan.code];
    }
    // Two entrants who turn out to be one person can lose matches.
    void confirmVoids(mergeAll({ player: plan.value })).then((changes) => {
      if (!changes) return;
      void commit(changes, () => {
        onClose();
        showToast(t.merged(member.name, into.name));
      });
    });
    return null;
  };
  return (
    <FormDialog
      title={t.mergeOne(labelOf(member))}
      action={t.merge}
      onSubmit={submit}
      onClose={onClose}
    >
      <p class="text-muted">{t.mergeEffect(member.name)}</p>
      <Select
        label={t.mergeInto}
        options={[['', t.choose], ...others.map((other) => [other.id, labelOf(other)] as const)]}
        value={chosen}
        onPick={setChosen}
      />
    </FormDialog>
  );
}

export function DeleteDialog({ member, onClose }: MemberDialogProps): JSX.Element {
  const submit = (): null => {
    changeMembers([member], { type: 'deleted' }, onClose);
    return null;
  };
  return (
    <FormDialog
      danger
      title={t.deleteOne(labelOf(member))}
      action={t.delete}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t.deleteEffect}</p>
    </FormDialog>
  );
}
