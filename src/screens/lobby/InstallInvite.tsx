import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../components/Button.tsx';
import { InstallButton } from '../../components/InstallButton.tsx';
import { shellText, lobbyText as t } from '../../i18n/shell.ts';
import { installStore, isIos } from '../../platform/install.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { useStore } from '../../store/use-store.ts';

/** Offered from the first visit, because on iOS the installed app does not see Safari's games. */
export function InstallInvite(): JSX.Element | null {
  const possible = useStore(
    installStore,
    ({ installed, prompt }) => isSecureContext && !installed && (isIos || !!prompt),
  );
  const [dismissed, setDismissed] = useState(() => readPreference('install') !== null);
  if (!possible || dismissed) return null;

  const dismiss = (): void => {
    writePreference('install', 'dismissed');
    setDismissed(true);
  };
  return (
    <div class="mx-auto flex w-full max-w-xl items-center gap-1 text-muted text-sm">
      <p class="grow pr-1">{t.installInvite}</p>
      <InstallButton label={t.install} />
      <IconButton icon="close" label={shellText.dismiss} onClick={dismiss} />
    </div>
  );
}
