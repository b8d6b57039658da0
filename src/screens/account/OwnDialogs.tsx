import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Dialog } from '../../components/Dialog.tsx';
import { Radios } from '../../components/Radios.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { Account } from '../../domain/core/api.ts';
import { accountText as t } from '../../i18n/account.ts';
import { clubsText } from '../../i18n/clubs.ts';
import { FORMER_PLAYER } from '../../i18n/former-player.ts';
import { language } from '../../i18n/language.ts';
import { href } from '../../platform/paths.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { changeEmail, changeName, changePassword, deleteAccount } from '../../store/account/own.ts';
import { departFromAccount } from '../clubs/depart.ts';
import { Field } from './Field.tsx';
import { Form } from './Form.tsx';
import { MailSent } from './MailSent.tsx';
import { NewPasswordFields, NOTHING_TYPED } from './NewPasswordFields.tsx';

export interface OwnDialogProps {
  account: Account;
  onClose: () => void;
}

/** Tells a password manager whose password the form is about. */
function Username({ account }: { account: Account }): JSX.Element {
  return <input hidden readOnly type="email" autocomplete="username" value={account.email} />;
}

export function NameDialog({ account, onClose }: OwnDialogProps): JSX.Element {
  const [name, setName] = useState(account.name);
  return (
    <Dialog title={t.changeName} onClose={onClose}>
      <Form action={t.save} onSubmit={() => changeName(name)} onDone={onClose}>
        <Field name="name" label={t.name} value={name} onInput={setName} />
      </Form>
    </Dialog>
  );
}

export function EmailDialog({ account, onClose }: OwnDialogProps): JSX.Element {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [isSent, setSent] = useState(false);
  const send = (): Attempt => changeEmail(email, password);
  // The keys make each step a new dialog, which takes the focus to its title.
  return isSent ? (
    <Dialog key="sent" title={t.checkMail} onClose={onClose}>
      <MailSent email={email} text={t.moveSent} send={send} onCorrect={() => setSent(false)} />
    </Dialog>
  ) : (
    <Dialog key="form" title={t.changeEmail} onClose={onClose}>
      <Form action={t.sendLink} onSubmit={send} onDone={() => setSent(true)}>
        <Username account={account} />
        <Field
          name="email"
          autocomplete="email"
          label={t.newEmail}
          value={email}
          onInput={setEmail}
        />
        <Field name="password" label={t.password} value={password} onInput={setPassword} />
      </Form>
    </Dialog>
  );
}

export function PasswordDialog({ account, onClose }: OwnDialogProps): JSX.Element {
  const [current, setCurrent] = useState('');
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const done = (): void => {
    onClose();
    showToast(t.passwordChanged);
  };
  return (
    <Dialog title={t.changePassword} onClose={onClose}>
      <Form action={t.save} onSubmit={() => changePassword(current, typed)} onDone={done}>
        <Username account={account} />
        <Field name="password" label={t.currentPassword} value={current} onInput={setCurrent} />
        <NewPasswordFields label={t.newPassword} typed={typed} onChange={setTyped} />
        <p class="text-muted text-sm">{t.othersLoggedOut}</p>
      </Form>
    </Dialog>
  );
}

export function DeleteDialog({ account, onClose }: OwnDialogProps): JSX.Element {
  const { route } = useLocation();
  const [password, setPassword] = useState('');
  const [keepsName, setKeepsName] = useState(false);
  const choices = [
    {
      value: 'erase',
      label: clubsText.asStandIn(FORMER_PLAYER[language()]),
      detail: clubsText.asStandInHelp,
    },
    { value: 'keep', label: clubsText.underName },
  ];
  const done = (): void => {
    route(href('/'), true);
    showToast(t.deleted);
  };
  return (
    <Dialog title={t.deleteAccount} onClose={onClose}>
      <Form
        danger
        action={t.deleteForGood}
        onSubmit={() => departFromAccount(() => deleteAccount(password, keepsName), done)}
      >
        <p>{t.deleteHelp}</p>
        <p class="font-bold">{t.gamesStay}</p>
        <p>{clubsText.resultsStay}</p>
        <Radios
          label={clubsText.resultsStay}
          items={choices}
          value={keepsName ? 'keep' : 'erase'}
          onPick={(choice) => setKeepsName(choice === 'keep')}
        />
        <Username account={account} />
        <Field name="password" label={t.password} value={password} onInput={setPassword} />
      </Form>
    </Dialog>
  );
}
