import type { ComponentChildren, JSX, Ref } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { FormError, TextField } from '../../../components/TextField.tsx';

interface NameRowProps {
  form?: Ref<HTMLFormElement>;
  label: string;
  action: string;
  typed: string;
  problem: string;
  onInput: (typed: string) => void;
  onSubmit: () => void;
  onPaste?: (event: ClipboardEvent) => void;
  /** What is asked or offered about the name. */
  children: ComponentChildren;
}

/** A field for one name, with its button. */
export function NameRow(props: NameRowProps): JSX.Element {
  const { form, label, action, typed, problem, onInput, onSubmit, onPaste, children } = props;
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form ref={form} onSubmit={submit} onPaste={onPaste} class="flex flex-col gap-1.5">
      <div class="flex gap-2">
        <TextField compact label={label} value={typed} invalid={problem !== ''} onInput={onInput} />
        <Button type="submit" class="shrink-0">
          {action}
        </Button>
      </div>
      <FormError text={problem} />
      {children}
    </form>
  );
}
