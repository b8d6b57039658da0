import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { overlayStore, showOverlay } from '../../components/overlay.ts';
import { shellText } from '../../i18n/shell.ts';

interface Question {
  title: string;
  /** The label of the button that agrees. */
  action: string;
  body: ComponentChildren;
}

const close = (): void => showOverlay(null);

function QuestionDialog({
  title,
  action,
  body,
  onAgree,
}: Question & { onAgree: () => void }): JSX.Element {
  // The screen that asked is gone once the user goes back.
  useEffect(() => {
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
  const footer = (
    <>
      <Button onClick={close}>{shellText.cancel}</Button>
      <Button tone="danger" onClick={onAgree}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={close} footer={footer}>
      {body}
    </Dialog>
  );
}

/** Whether the user agrees. A question that is closed or replaced is answered with no. */
export function ask(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (): void => {
      resolve(true);
      close();
    };
    showOverlay(<QuestionDialog key={question.title} {...question} onAgree={agree} />);
    const stop = overlayStore.subscribe(() => {
      stop();
      resolve(false);
    });
  });
}
