import type { ComponentChildren, JSX } from 'preact';
import type { AnswerProps } from '../../components/ask-in-dialog.ts';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { mergeText } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';

export function QuestionDialog<Answer>({
  title,
  answer,
  onDone,
  children,
}: AnswerProps<Answer> & {
  title: string;
  answer: Answer;
  children: ComponentChildren;
}): JSX.Element {
  const cancel = (): void => onDone(null);
  const footer = (
    <>
      <Button onClick={cancel}>{shellText.cancel}</Button>
      <Button tone="accent" onClick={() => onDone(answer)}>
        {mergeText.carryOn}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={cancel} footer={footer}>
      {children}
    </Dialog>
  );
}
