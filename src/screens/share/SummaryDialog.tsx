import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { shareText } from '../../i18n/results.ts';
import { tournamentTableText as t } from '../../i18n/tournaments.ts';
import { canShare, copyText } from '../../platform/share.ts';
import { CardPreview, sendImage } from './CardPreview.tsx';
import { drawResultCard } from './result-card.ts';
import { plainText, type ShareSummary } from './summary.ts';

interface SummaryDialogProps {
  title: string;
  /** The card is drawn again whenever this is another object. */
  summary: ShareSummary;
  onClose: () => void;
}

/** Shares a table as a card or as text. */
export function SummaryDialog({ title, summary, onClose }: SummaryDialogProps): JSX.Element {
  const card = useLoaded(() => drawResultCard(summary).catch(() => null), [summary]);
  const copy = async (): Promise<void> =>
    showToast((await copyText(plainText(summary))) ? shareText.textCopied : t.notCopied);
  const footer = (
    <>
      <Button onClick={copy}>{shareText.copyText}</Button>
      <Button tone="accent" data-once disabled={!card} onClick={() => card && sendImage(card)}>
        {card && !canShare({ files: [card] }) ? shareText.downloadImage : shareText.sendImage}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <CardPreview card={card} headline={summary.headline} />
    </Dialog>
  );
}
