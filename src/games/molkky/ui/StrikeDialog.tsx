import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { molkkyPlayText as t } from '../../../i18n/molkky-play.ts';
import { shellText } from '../../../i18n/shell.ts';

interface StrikeDialogProps {
  /** The entries that would be struck out, in words. */
  struck: readonly string[];
  /** The set, from 1, that would no longer be over. */
  reopened: number | null;
  onConfirm: () => void;
  onClose: () => void;
}

export function StrikeDialog({
  struck,
  reopened,
  onConfirm,
  onClose,
}: StrikeDialogProps): JSX.Element {
  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button tone="accent" onClick={onConfirm}>
        {t.strikeConfirm}
      </Button>
    </>
  );
  return (
    <Dialog title={t.strikeTitle(struck.length)} onClose={onClose} footer={footer}>
      {reopened && <p class="font-bold">{t.setReopens(reopened)}</p>}
      <p class="text-muted">{t.strikeHelp}</p>
      <ol class="grid gap-1 rounded-2xl bg-surface p-3">
        {struck.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ol>
    </Dialog>
  );
}
