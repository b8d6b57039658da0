import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { showOverlay } from '../../components/overlay.ts';
import { mergeText } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';

export interface Answering<Answer> {
  /** Null when the user cancels. */
  onDone(answer: Answer | null): void;
}

export function QuestionDialog<Answer>({
  title,
  answer,
  onDone,
  children,
}: Answering<Answer> & {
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

export function askInDialog<Answer>(
  render: (onDone: Answering<Answer>['onDone']) => JSX.Element,
): Promise<Answer | null> {
  return new Promise((resolve) => {
    const onDone = (answer: Answer | null): void => {
      showOverlay(null);
      resolve(answer);
    };
    showOverlay(render(onDone));
  });
}
