import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { boardText as t } from '../../i18n/board.ts';
import { shellText } from '../../i18n/shell.ts';

interface StrikeDialogProps {
  /** The entries that would be struck out, in words. */
  struck: readonly string[];
  warning?: string | null;
  onConfirm: () => void;
  onClose: () => void;
}

export function StrikeDialog({
  struck,
  warning,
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
      {warning && <p class="font-bold">{warning}</p>}
      <p class="text-muted">{t.strikeHelp}</p>
      <ol class="grid gap-1 rounded-2xl bg-surface p-3">
        {struck.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ol>
    </Dialog>
  );
}
