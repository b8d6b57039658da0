import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { InstallButton } from '../../components/InstallButton.tsx';
import { Panel } from '../../components/Panel.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { settingsText as t } from '../../i18n/settings.ts';
import { installStore } from '../../platform/install.ts';
import { isPersistent, requestPersistence } from '../../platform/persistence.ts';
import { updateStore } from '../../platform/updates.ts';
import { useStore } from '../../store/use-store.ts';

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
  const offlineReady = useStore(updateStore, (state) => state.offlineReady);
  const installed = useStore(installStore, (state) => state.installed);
  const [granted, setGranted] = useState(false);
  const persistent = useLoaded(isPersistent, []) || granted;
  const protect = async (): Promise<void> => {
    if (await requestPersistence()) setGranted(true);
    else showToast(t.protectRefused);
  };

  return (
    <Panel title={t.device}>
      <Fact good={offlineReady} text={offlineReady ? t.offlineReady : t.offlineNotReady} />
      <Fact good={persistent} text={persistent ? t.persistent : t.notPersistent} />
      {installed && <Fact good text={t.installed} />}
      <div class="flex flex-wrap gap-2 *:grow empty:hidden">
        {!installed && <InstallButton label={t.install} />}
        {!persistent && <Button onClick={protect}>{t.protect}</Button>}
      </div>
    </Panel>
  );
}
