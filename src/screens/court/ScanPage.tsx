import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, buttonClass } from '../../components/Button.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { courtText as t } from '../../i18n/courts.ts';
import { shellText } from '../../i18n/shell.ts';
import { syncText } from '../../i18n/sync.ts';
import { rootHref } from '../../platform/paths.ts';
import { type ScanProblem, scanCard } from '../../store/courts/card.ts';

const LASTING: Partial<Record<ScanProblem, keyof typeof t.refusals>> = {
  revoked: 'revoked',
  over: 'over',
  cannotKeep: 'cannotKeep',
  INVALID_TOKEN: 'unknown',
};

async function scan(): Promise<ScanProblem | undefined> {
  const scanned = await scanCard(location.hash.slice(1));
  if (scanned.problem) return scanned.problem;
  history.replaceState(null, '', scanned.address);
  location.reload();
  return undefined;
}

/** A card's link, on a phone that has not opened it before. */
export function ScanPage(): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const problem = useLoaded(scan, [attempt]);
  if (!problem) {
    return (
      <p role="status" class="py-10 text-center text-muted">
        {t.opening}
      </p>
    );
  }
  const lasting = LASTING[problem];
  return (
    <MessagePage icon="lock" title={t.cannotOpen} help={t.refusals[lasting ?? 'noSignal']}>
      {!lasting && (
        <Button tone="accent" onClick={() => setAttempt(attempt + 1)}>
          {syncText.tryNow}
        </Button>
      )}
      <a href={rootHref('/')} target="_top" class={buttonClass({})}>
        {shellText.newGame}
      </a>
    </MessagePage>
  );
}
