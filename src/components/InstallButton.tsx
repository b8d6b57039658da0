import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onceTranslated } from '../i18n/load.ts';
import { promptInstall } from '../platform/install.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { useLoaded } from './use-loaded.ts';

/** Opens the browser's install dialog or, where there is none, instructions. */
export function InstallButton({ label }: { label: string }): JSX.Element {
  const [explaining, setExplaining] = useState(false);
  const help = useLoaded(
    () => (explaining ? onceTranslated(() => import('./InstallHelp.tsx')) : undefined),
    [explaining],
  );
  return (
    <>
      <Button class="shrink-0" onClick={() => setExplaining(!promptInstall())}>
        <Icon name="download" />
        {label}
      </Button>
      {explaining && help && <help.InstallHelp onClose={() => setExplaining(false)} />}
    </>
  );
}
