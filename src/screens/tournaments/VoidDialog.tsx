import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { showOverlay } from '../../components/overlay.ts';
import { shellText } from '../../i18n/shell.ts';
import { tournamentText as t } from '../../i18n/tournament.ts';
import type { FixtureProps } from './scope.ts';
import { fixtureTitle, joined, matchName, resultText } from './words.ts';

const close = (): void => showOverlay(null);

interface VoidDialogProps {
  /** Each as it stood while it counted. */
  voided: readonly FixtureProps[];
  /** What would void them. Absent when that has been done already. */
  action?: () => void;
}

export function VoidDialog({ voided, action }: VoidDialogProps): JSX.Element {
  // The screen that asked is gone once the user goes back.
  useEffect(() => {
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
  const confirm = (): void => {
    close();
    action?.();
  };
  const footer = (
    <>
      <Button onClick={close}>{action ? shellText.cancel : t.voidSeen}</Button>
      {action && (
        <Button tone="danger" onClick={confirm}>
          {t.voidConfirm}
        </Button>
      )}
    </>
  );
  const title = (action ? t.voidTitle : t.voidedTitle)(voided.length);
  return (
    <Dialog title={title} onClose={close} footer={footer}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll a long list */}
      <ul tabIndex={0} class="flex flex-col gap-2 rounded-2xl bg-surface p-3">
        {voided.map(({ scope, fixture }) => (
          <li key={scope.view.id + fixture.id} class="leading-tight">
            <b class="block">{matchName(scope, fixture)}</b>{' '}
            <span class="text-muted text-sm">
              {joined(
                !action && scope.view.settings.name,
                fixtureTitle(scope.view, fixture),
                fixture.result ? resultText(fixture.result) : t.live,
              )}
            </span>
          </li>
        ))}
      </ul>
      <p class="text-muted text-sm">{t.voidHelp}</p>
    </Dialog>
  );
}
