import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Avatar, avatarFor } from '../../components/Avatar.tsx';
import { Button } from '../../components/Button.tsx';
import { Icon, type IconName } from '../../components/Icon.tsx';
import { IconDisc } from '../../components/IconDisc.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { accountProblemText, accountText as t } from '../../i18n/account.ts';
import { href } from '../../platform/paths.ts';
import { downloadMyData } from '../../store/account/own.ts';
import { accountStore, logOut, refreshAccount } from '../../store/account/session.ts';
import { useStore } from '../../store/use-store.ts';
import { departFromAccount } from '../clubs/depart.ts';
import { AccountCard } from './AccountCard.tsx';
import { ActionButton } from './ActionButton.tsx';
import {
  DeleteDialog,
  EmailDialog,
  NameDialog,
  type OwnDialogProps,
  PasswordDialog,
} from './OwnDialogs.tsx';

const DIALOGS = {
  name: NameDialog,
  email: EmailDialog,
  password: PasswordDialog,
  delete: DeleteDialog,
} satisfies Record<string, ComponentType<OwnDialogProps>>;

interface RowProps {
  icon: IconName;
  label: string;
  value?: string;
  onClick: () => void;
}

function Row({ icon, label, value, onClick }: RowProps): JSX.Element {
  return (
    <button
      type="button"
      onClick={onClick}
      class="flex min-h-14 items-center gap-3 border-raised px-1 py-2 text-left not-first:border-t hover:bg-raised active:bg-raised"
    >
      <IconDisc name={icon} />
      <span class="min-w-0 grow leading-tight">
        <span class="block font-semibold">{label}</span>{' '}
        {value && <bdi class="text-muted text-sm">{value}</bdi>}
      </span>
      <Icon name="next" class="size-4 text-muted" />
    </button>
  );
}

export function OwnAccount(): JSX.Element | null {
  const { route } = useLocation();
  const account = useStore(accountStore, (state) => state.account);
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const hasAsked = useLoaded(() => refreshAccount().then(() => true), []);
  const isVisitor = hasAsked && !account;
  useEffect(() => {
    // Logging out and deleting have left for the home page by now.
    if (!isVisitor || !location.pathname.startsWith(href('/account'))) return;
    route(href('/login'), true);
    if (open) showToast(accountProblemText.UNAUTHORIZED);
  }, [isVisitor]);
  if (!account) return null;

  const { name, email } = account;
  const OpenDialog = open && DIALOGS[open];
  return (
    <>
      <AccountCard
        title={t.account}
        help={name}
        picture={<Avatar person={avatarFor(name, undefined)} class="account-face" />}
      >
        <div class="flex flex-col">
          <Row icon="person" label={t.changeName} value={name} onClick={() => setOpen('name')} />
          <Row icon="pencil" label={t.changeEmail} value={email} onClick={() => setOpen('email')} />
          <Row icon="lock" label={t.changePassword} onClick={() => setOpen('password')} />
        </div>
        <ActionButton icon="download" label={t.downloadData} action={downloadMyData} />
        <ActionButton
          icon="leave"
          label={t.logOut}
          action={() => departFromAccount(logOut, () => route(href('/'), true))}
        />
        <Button tone="danger" onClick={() => setOpen('delete')}>
          <Icon name="trash" />
          {t.deleteAccount}
        </Button>
      </AccountCard>
      {OpenDialog && <OpenDialog account={account} onClose={() => setOpen(null)} />}
    </>
  );
}
