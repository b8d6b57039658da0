import type { ComponentChildren } from 'preact';
import { askInDialog } from '../../components/ask-in-dialog.ts';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { shellText } from '../../i18n/shell.ts';

interface Confirmation {
  title: string;
  /** The label of the button that agrees. */
  action: string;
  body: ComponentChildren;
}

/** Whether the user agrees. */
export async function ask({ title, action, body }: Confirmation): Promise<boolean> {
  const answer = await askInDialog<true>((onDone) => {
    const cancel = (): void => onDone(null);
    const footer = (
      <>
        <Button onClick={cancel}>{shellText.cancel}</Button>
        <Button tone="danger" onClick={() => onDone(true)}>
          {action}
        </Button>
      </>
    );
    return (
      <Dialog key={title} title={title} onClose={cancel} footer={footer}>
        {body}
      </Dialog>
    );
  });
  return answer === true;
}
