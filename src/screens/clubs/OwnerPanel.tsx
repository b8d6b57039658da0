import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Switch } from '../../components/Switch.tsx';
import { TextField } from '../../components/TextField.tsx';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { clubHref } from '../../store/clubs/on-device.ts';
import { deleteClub, setPublic } from '../../store/clubs/people.ts';
import { problemOf, toastFailure } from './attempts.ts';
import { departFromClub } from './depart.ts';
import type { ScopeProps } from './scope.ts';

function DeleteClubDialog({
  scope: { club },
  onClose,
}: ScopeProps & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const submit = async (): Promise<string | null> =>
    typed.trim().toLowerCase() === club.slug
      ? problemOf(departFromClub(club, deleteClub))
      : t.typedOther;
  return (
    <FormDialog
      danger
      title={t.deleteClub}
      action={accountText.deleteForGood}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t.deleteHelp}</p>
      <TextField label={t.typeToDelete(club.slug)} value={typed} onInput={setTyped} />
    </FormDialog>
  );
}

export function OwnerPanel({ scope }: ScopeProps): JSX.Element {
  const { club } = scope;
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Panel title={t.theClub}>
      <Switch
        label={t.isPublic}
        help={t.publicHelp}
        checked={club.isPublic}
        onChange={(isPublic) => toastFailure(setPublic(isPublic))}
      />
      {club.isPublic && <p class="select-all font-semibold">{location.origin + clubHref(club)}</p>}
      <Button tone="danger" onClick={() => setDeleting(true)}>
        <Icon name="trash" />
        {t.deleteClub}
      </Button>
      {isDeleting && <DeleteClubDialog scope={scope} onClose={() => setDeleting(false)} />}
    </Panel>
  );
}
