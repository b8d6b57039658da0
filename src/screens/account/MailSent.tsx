import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { accountText as t } from '../../i18n/account.ts';
import { serverMail } from '../../platform/server.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { ActionButton } from './ActionButton.tsx';
import { Note } from './Note.tsx';

interface MailSentProps {
  email: string;
  /** What to do with the mail. */
  text: string;
  send: () => Attempt;
  onCorrect: () => void;
}

export function MailSent({ email, text, send, onCorrect }: MailSentProps): JSX.Element {
  return (
    <>
      <p class="font-bold text-xl">{email.trim()}</p>
      <p role="status">{text}</p>
      {serverMail() === 'print' ? (
        <Note icon="print" text={t.mailIsPrinted} />
      ) : (
        <p class="text-muted text-sm">{t.lookInSpam}</p>
      )}
      <div class="flex flex-wrap gap-2 *:grow">
        <ActionButton
          icon="redo"
          label={t.sendAgain}
          action={send}
          onDone={() => showToast(t.sentAgain)}
        />
        <Button onClick={onCorrect}>
          <Icon name="pencil" />
          {t.correctAddress}
        </Button>
      </div>
    </>
  );
}
