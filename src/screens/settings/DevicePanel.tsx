import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { InstallButton } from '../../components/InstallButton.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { installStore } from '../../platform/install.ts';
import { isPersistent, requestPersistence } from '../../platform/persistence.ts';
import { updateStore } from '../../platform/updates.ts';
import { useStore } from '../../store/use-store.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

function Fact({ good, text }: { good: boolean; text: string }): JSX.Element {
  return (
    <p class="flex gap-2">
      <Icon
        name={good ? 'check' : 'flag'}
        class={`mt-0.5 size-5 ${good ? 'text-accent' : 'text-danger'}`}
      />
      {text}
    </p>
  );
}

export function DevicePanel(): JSX.Element {
  const offline = useStore(updateStore, (state) => state.offline);
  const installed = useStore(installStore, (state) => state.installed);
  const [granted, setGranted] = useState(false);
  const persistent = useLoaded(isPersistent, []) || granted;
  const protect = async (): Promise<void> => {
    if (await requestPersistence()) setGranted(true);
    else showToast(t.protectRefused);
  };

  return (
    <SettingsPanel icon="home" title={t.device}>
      <Fact good={offline === 'ready'} text={t.offline[offline]} />
      <Fact good={persistent} text={persistent ? t.persistent : t.notPersistent} />
      {installed && <Fact good text={t.installed} />}
      <div class="flex flex-wrap gap-2 *:grow empty:hidden">
        {!installed && isSecureContext && <InstallButton label={t.install} />}
        {!persistent && isSecureContext && <Button onClick={protect}>{t.protect}</Button>}
      </div>
    </SettingsPanel>
  );
}
