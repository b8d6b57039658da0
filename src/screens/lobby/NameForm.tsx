import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FIELD } from '../../components/Page.tsx';
import { cleanName, nameKey } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { lobbyText as t } from '../../i18n/lobby.ts';
import { type RosterProblem, rosterLimit } from '../../store/roster.ts';
import { appStore } from '../../store/state.ts';

export interface NameField {
  typed: string;
  message: string;
  type(text: string): void;
  /** Gives the problem, if the name was refused. */
  submit(): RosterProblem | null;
}

export function useNameField(
  initial: string,
  accept: (typed: string) => Result<string, RosterProblem>,
): NameField {
  const [{ typed, message }, setState] = useState({ typed: initial, message: '' });
  return {
    typed,
    message,
    type: (text) => setState({ typed: text, message: '' }),
    submit() {
      const result = accept(typed);
      if (result.ok) {
        setState({ typed: '', message: '' });
        return null;
      }
      const namesake = appStore
        .getState()
        .index.roster.find((name) => nameKey(name) === nameKey(typed));
      const message = t.problems[result.code](namesake ?? cleanName(typed), rosterLimit());
      setState({ typed, message });
      return result.code;
    },
  };
}

/** Safari ends the composition first, and then marks the Enter that ended it only by this code. */
const INPUT_METHOD_KEY = 229;

interface NameFormProps {
  field: NameField;
  id: string;
  label: string;
  autoFocus: boolean;
  onCancel?: () => void;
  /** The buttons beside the field. */
  children: ComponentChildren;
}

export function NameForm({
  field,
  id,
  label,
  autoFocus,
  onCancel,
  children,
}: NameFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const composing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (event.key === 'Escape' && !composing) onCancel?.();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!composing) field.submit();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    field.submit();
    input.current?.focus();
  };

  return (
    <form onSubmit={onSubmit} class="min-w-0 grow">
      <div class="flex gap-2">
        <input
          ref={input}
          id={id}
          type="text"
          value={field.typed}
          aria-label={label}
          placeholder={label}
          aria-invalid={field.message !== ''}
          aria-describedby={field.message ? `${id}-problem` : undefined}
          autocomplete="off"
          autocapitalize="words"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="enter"
          onInput={({ currentTarget }) => field.type(currentTarget.value)}
          onKeyDown={onKeyDown}
          class={FIELD}
        />
        {children}
      </div>
      {field.message && (
        <p id={`${id}-problem`} role="alert" class="px-1 pt-1.5 font-semibold text-danger text-sm">
          {field.message}
        </p>
      )}
    </form>
  );
}
