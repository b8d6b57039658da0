import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { historyText as t } from '../../i18n/results.ts';
import { endPlaySession } from '../../store/play/sessions.ts';
import { useApp } from '../../store/use-store.ts';

export function EndSessionDialog({
  onEnded,
  onClose,
}: {
  onEnded: () => void;
  onClose: () => void;
}): JSX.Element {
  const keepRecords = useApp(({ index }) => index.keepRecords);
  const asking = keepRecords === null;

  return (
    <Dialog title={t.endTitle} onClose={onClose}>
      <p>{asking ? t.endAsk : keepRecords ? t.endKeeps : t.endErases}</p>
      <p class="text-muted text-sm">{t.unfinishedStay}</p>
      {keepRecords !== false && (
        <Button tone="accent" size="large" onClick={() => endPlaySession('keep', onEnded)}>
          {asking ? t.keepRecords : t.endSession}
        </Button>
      )}
      {keepRecords !== true && (
        <Button tone="danger" size="large" onClick={() => endPlaySession('erase', onEnded)}>
          {asking ? t.eraseRecords : t.endAndErase}
        </Button>
      )}
    </Dialog>
  );
}
