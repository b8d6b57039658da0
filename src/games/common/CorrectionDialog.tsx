import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Choice } from '../../components/Choice.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { boardText as t } from '../../i18n/other-games.ts';
import { shellText } from '../../i18n/shell.ts';

/** What a correction does to the result of a finished match, with both results in words. */
export type ResultEffect =
  { type: 'reopens'; was: string } | { type: 'changes' | 'stands'; was: string; byPlay: string };

export interface Effects {
  /** The entries that would be struck out, in words. */
  struck: readonly string[];
  warning?: string | null;
  result: ResultEffect | null;
}

interface CorrectionDialogProps extends Effects {
  onConfirm: () => void;
  onKeepResult: () => void;
  onClose: () => void;
}

function inWords(result: ResultEffect): string {
  if (result.type === 'reopens') return t.resultHelp.reopens(result.was);
  return t.resultHelp[result.type](result.was, result.byPlay);
}

export function CorrectionDialog({
  struck,
  warning,
  result,
  onConfirm,
  onKeepResult,
  onClose,
}: CorrectionDialogProps): JSX.Element {
  const strikes = struck.length > 0;
  const reopens = result?.type === 'reopens';
  const title = result && !strikes ? t.resultTitles[result.type] : t.strikeTitle(struck.length);
  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      {!reopens && (
        <Button tone="accent" onClick={onConfirm}>
          {strikes ? t.strikeConfirm : t.change}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {result && <p class="font-bold">{inWords(result)}</p>}
      {warning && <p class="font-bold">{warning}</p>}
      {reopens && (
        <>
          <Choice label={t.keepResult} detail={t.keepResultHelp} onClick={onKeepResult} />
          <Choice label={t.reopen} detail={t.reopenHelp} onClick={onConfirm} />
        </>
      )}
      {strikes && (
        <>
          <p class="text-muted">{t.strikeHelp}</p>
          <ol class="grid gap-1 rounded-2xl bg-surface p-3">
            {struck.map((entry, index) => (
              <li key={index}>{entry}</li>
            ))}
          </ol>
        </>
      )}
    </Dialog>
  );
}
