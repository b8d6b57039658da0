import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey } from '../domain/core/names.ts';
import { pinText as t } from '../i18n/play.ts';
import { isPin, removePin } from '../platform/pin.ts';
import { type AnswerProps, askInDialog } from './ask-in-dialog.ts';
import { Button } from './Button.tsx';
import { FormDialog } from './FormDialog.tsx';
import { showOverlay } from './overlay.ts';
import { TextField } from './TextField.tsx';
import { showToast } from './Toast.tsx';

const close = (): void => showOverlay(null);

/** The only other way past a forgotten PIN would be to clear the site's data, games and all. */
function ForgottenPin(): JSX.Element {
  const [typed, setTyped] = useState('');
  const remove = (): string | null => {
    if (nameKey(typed) !== nameKey(t.resetWord)) return t.typeResetWord;
    removePin();
    close();
    showToast(t.removed);
    return null;
  };
  return (
    <FormDialog danger title={t.forgot} action={t.remove} onSubmit={remove} onClose={close}>
      <p class="text-muted">{t.forgotHelp}</p>
      <TextField focused label={t.resetLabel} value={typed} onInput={setTyped} />
    </FormDialog>
  );
}

function PinDialog({ onDone }: AnswerProps<true>): JSX.Element {
  const [typed, setTyped] = useState('');
  const check = async (): Promise<string | null> => {
    const right = await isPin(typed);
    setTyped('');
    if (!right) return t.wrong;
    onDone(true);
    return null;
  };
  return (
    <FormDialog title={t.title} action={t.confirm} onSubmit={check} onClose={close}>
      <TextField focused kind="pin" label={t.pin} value={typed} onInput={setTyped} />
      <p class="text-muted text-sm">{t.noSecurity}</p>
      <Button tone="quiet" class="self-start" onClick={() => showOverlay(<ForgottenPin />)}>
        {t.forgot}
      </Button>
    </FormDialog>
  );
}

/** Whether the right PIN was typed. */
export async function askForPin(): Promise<boolean> {
  return (await askInDialog<true>((onDone) => <PinDialog onDone={onDone} />)) === true;
}
