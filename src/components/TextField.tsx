import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FIELD } from './Page.tsx';

const KINDS = {
  name: { type: 'text', autocapitalize: 'words', spellcheck: false },
  number: { type: 'text', inputMode: 'numeric' },
  pin: { type: 'password', inputMode: 'numeric' },
  date: { type: 'date' },
  time: { type: 'time' },
  search: { type: 'search', spellcheck: false },
} as const;

interface TextFieldProps {
  label: string;
  /** The label is shown inside the field while that is empty, and not above it. */
  compact?: boolean;
  kind?: keyof typeof KINDS;
  value: string;
  placeholder?: string;
  invalid?: boolean;
  focused?: boolean;
  /** The id of a datalist. */
  list?: string;
  onInput: (value: string) => void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const {
    label,
    compact,
    kind = 'name',
    value,
    placeholder,
    invalid,
    focused,
    list,
    onInput,
  } = props;
  const input = useRef<HTMLInputElement>(null);
  // Not a layout effect, since a dialog focuses its own title after those.
  useEffect(() => {
    if (focused) input.current?.focus();
  }, [focused]);
  return (
    <label class="flex min-w-0 grow flex-col gap-1">
      <span class={compact ? 'sr-only' : 'font-semibold text-sm'}>{label}</span>
      <input
        {...(KINDS[kind] as object)}
        ref={input}
        list={list}
        value={value}
        placeholder={placeholder ?? (compact ? label : undefined)}
        aria-invalid={invalid}
        autocomplete="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        class={FIELD}
      />
    </label>
  );
}

/** Why a form was not accepted. */
export function FormError({ text }: { text: string | null | undefined }): JSX.Element | null {
  return text ? (
    <p role="alert" class="font-semibold text-danger text-sm">
      {text}
    </p>
  ) : null;
}
