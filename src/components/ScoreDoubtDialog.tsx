import type { JSX } from 'preact';
import type { ScoreDoubt } from '../domain/core/score-check.ts';
import { scoreCheckText as t } from '../i18n/play.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { doubtWords } from './doubt-words.ts';

interface ScoreDoubtDialogProps {
  doubt: ScoreDoubt;
  onSave: () => void;
  onClose: () => void;
}

/** Questions a typed score that the rules cannot give, before it is saved. */
export function ScoreDoubtDialog({ doubt, onSave, onClose }: ScoreDoubtDialogProps): JSX.Element {
  const save = (): void => {
    onClose();
    onSave();
  };
  const footer = (
    <>
      <Button onClick={save}>{t.saveAnyway}</Button>
      <Button tone="accent" onClick={onClose}>
        {t.change}
      </Button>
    </>
  );
  return (
    <Dialog title={t.title} onClose={onClose} footer={footer}>
      <p>{doubtWords(doubt)}</p>
    </Dialog>
  );
}
