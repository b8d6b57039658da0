import type { JSX } from 'preact';
import { installText as t } from '../i18n/play.ts';
import { isIos } from '../platform/install.ts';
import { Dialog } from './Dialog.tsx';

export function InstallHelp({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.title} onClose={onClose}>
      <ol class="grid list-decimal gap-2 pl-6 text-base text-ink marker:font-bold">
        {(isIos ? t.iosSteps : t.otherSteps).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="text-muted text-sm">{isIos ? t.iosNote : t.otherNote}</p>
    </Dialog>
  );
}
