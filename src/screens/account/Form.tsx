import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { FormError } from '../../components/TextField.tsx';
import type { Attempt, Failure } from '../../store/account/checks.ts';
import { useOneAtATime } from './use-one-at-a-time.ts';
import { failureWords } from './words.ts';

export type FieldName = 'name' | 'slug' | 'email' | 'password' | 'newPassword' | 'repeated';

const FIELD_AT_FAULT: Partial<Record<Failure['code'], FieldName>> = {
  INVALID_NAME: 'name',
  INVALID_SLUG: 'slug',
  SLUG_TAKEN: 'slug',
  INVALID_EMAIL: 'email',
  NO_PASSWORD: 'password',
  INVALID_PASSWORD: 'password',
  WEAK_PASSWORD: 'newPassword',
  PASSWORD_TOO_LONG: 'newPassword',
  PASSWORDS_DIFFER: 'repeated',
};

interface Problem {
  text: string;
  /** It is shown under this field, or else above the button. */
  field?: FieldName;
}

export const FormProblem = createContext<Problem | null>(null);

interface FormProps {
  /** The label of the button that submits. */
  action: string;
  danger?: boolean;
  onSubmit: () => Attempt;
  onDone?: () => void;
  children: ComponentChildren;
}

export function Form({ action, danger, onSubmit, onDone, children }: FormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isBusy, run] = useOneAtATime();
  const send = async (): Promise<void> => {
    setProblem(null);
    const failure = await onSubmit();
    if (!failure) return onDone?.();
    const field = FIELD_AT_FAULT[failure.code];
    const input = field && form.current?.querySelector<HTMLElement>(`[name=${field}]`);
    input?.focus();
    setProblem({ text: failureWords(failure), field: input ? field : undefined });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void run(send);
  };
  return (
    <form
      ref={form}
      noValidate
      onSubmit={submit}
      onInput={() => setProblem(null)}
      class="flex flex-col gap-3"
    >
      <FormProblem.Provider value={problem}>{children}</FormProblem.Provider>
      {!problem?.field && <FormError text={problem?.text} />}
      {/* Not `disabled`, which would drop the focus. */}
      <Button type="submit" size="large" tone={danger ? 'danger' : 'accent'} aria-disabled={isBusy}>
        {isBusy && <Icon name="clock" />}
        {action}
      </Button>
    </form>
  );
}
