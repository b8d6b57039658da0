import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { shellText } from '../i18n/shell.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { FormError } from './TextField.tsx';

interface FormDialogProps {
  title: string;
  /** The label of the button that submits. */
  action: string;
  danger?: boolean;
  /** Gives what is wrong, or null. */
  onSubmit: () => string | null | Promise<string | null>;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog(props: FormDialogProps): JSX.Element {
  const { title, action, danger, onSubmit, onClose, children } = props;
  const id = useId();
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      setProblem(await onSubmit());
    } finally {
      busy.current = false;
    }
  };
  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button type="submit" form={id} tone={danger ? 'danger' : 'accent'}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={id}
        noValidate
        onSubmit={submit}
        onInput={() => setProblem(null)}
        class="flex flex-col gap-3"
      >
        {children}
        <FormError text={problem} />
      </form>
    </Dialog>
  );
}
