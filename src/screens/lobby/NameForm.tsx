import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FIELD } from '../../components/Page.tsx';
import { useTypedField } from '../../components/typed-fields.ts';
import { cleanName } from '../../domain/core/names.ts';
import type { Result } from '../../domain/core/result.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { seatNamed } from '../../storage/device/roster.ts';
import { currentRoster, type RosterProblem, rosterLimit } from '../../store/play/roster.ts';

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
  /** Whether the field is emptied for the next name. */
  clears: boolean,
): NameField {
  const [{ typed, message }, setState] = useState({ typed: initial, message: '' });
  return {
    typed,
    message,
    type: (text) => setState({ typed: text, message: '' }),
    submit() {
      const result = accept(typed);
      if (result.ok) {
        if (clears) setState({ typed: '', message: '' });
        return null;
      }
      const name = seatNamed(currentRoster(), typed)?.name ?? cleanName(typed);
      setState({ typed, message: t.problems[result.code](name, rosterLimit()) });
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
  /** Takes what is typed when Start is pressed. False if it was refused. */
  take: () => boolean;
  onCancel?: () => void;
  /** The buttons beside the field. */
  children: ComponentChildren;
}

export function NameForm({
  field,
  id,
  label,
  autoFocus,
  take,
  onCancel,
  children,
}: NameFormProps): JSX.Element {
  const form = useTypedField(take);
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
  // The field would run the lines of a list together. With commas between, it is offered as a list.
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    import('./pasted-names.ts').then(
      ({ pastedNames }) => field.type(pastedNames(text).join(', ')),
      () => field.type(text.replace(/[\r\n]+/g, ', ')),
    );
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    field.submit();
    input.current?.focus();
  };

  return (
    <form ref={form} onSubmit={onSubmit} class="min-w-0 grow">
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
          onPaste={onPaste}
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
