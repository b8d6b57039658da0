import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { TextField } from '../../components/TextField.tsx';
import { showToast } from '../../components/Toast.tsx';
import { pinText as t } from '../../i18n/play.ts';
import { hasPin, isWellFormedPin, pinStore, removePin, setPin } from '../../platform/pin.ts';
import { authoriseAction } from '../../store/authorise.ts';
import { useStore } from '../../store/use-store.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

function NewPin({ onClose }: { onClose: () => void }): JSX.Element {
  const [pin, setTyped] = useState('');
  const [repeated, setRepeated] = useState('');
  const submit = async (): Promise<string | null> => {
    if (!isWellFormedPin(pin)) return t.malformed;
    if (pin !== repeated) return t.mismatch;
    if (!(await setPin(pin))) return t.notKept;
    onClose();
    showToast(t.saved);
    return null;
  };
  return (
    <FormDialog title={t.set} action={t.save} onSubmit={submit} onClose={onClose}>
      <TextField focused kind="pin" label={t.newPin} value={pin} onInput={setTyped} />
      <TextField kind="pin" label={t.repeat} value={repeated} onInput={setRepeated} />
    </FormDialog>
  );
}

export function PinPanel(): JSX.Element {
  const isSet = useStore(pinStore, hasPin);
  const [choosing, setChoosing] = useState(false);
  const choose = async (): Promise<void> => setChoosing(await authoriseAction('manageDevice'));
  const remove = async (): Promise<void> => {
    if (!(await authoriseAction('manageDevice'))) return;
    removePin();
    showToast(t.removed);
  };
  return (
    <SettingsPanel icon="lock" title={t.title}>
      <p class="text-muted">{t.asksFor}</p>
      <p class="text-muted text-sm">{t.noSecurity}</p>
      <div class="flex flex-wrap gap-2 *:grow">
        <Button onClick={choose}>
          <Icon name="lock" />
          {isSet ? t.change : t.set}
        </Button>
        {isSet && <Button onClick={remove}>{t.remove}</Button>}
      </div>
      {choosing && <NewPin onClose={() => setChoosing(false)} />}
    </SettingsPanel>
  );
}
