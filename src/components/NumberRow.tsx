import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIELD } from './Page.tsx';

interface NumberRowProps {
  label: string;
  /** Null for an empty field, and NaN for text that is no whole number. */
  value: number | null;
  /** What an empty field means, such as "none". */
  placeholder?: string;
  invalid?: boolean;
  onChange: (value: number | null) => void;
}

/** NFKC reads the full-width digits of a Japanese keyboard. */
function parse(text: string): number | null {
  const digits = text.normalize('NFKC').trim();
  if (digits === '') return null;
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** A label with a short field for a whole number beside it. */
export function NumberRow({
  label,
  value,
  placeholder,
  invalid,
  onChange,
}: NumberRowProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const typedMeansValue = Object.is(parse(typed), value) || Number.isNaN(value);
  return (
    <label class="grid grid-cols-[minmax(0,1fr)_5.5rem] items-center gap-3 font-semibold leading-tight">
      <bdi class="overflow-hidden text-ellipsis text-left">{label}</bdi>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={typedMeansValue ? typed : String(value ?? '')}
        placeholder={placeholder}
        aria-invalid={invalid}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          onChange(parse(text));
        }}
        class={`${FIELD} text-right tabular-nums`}
      />
    </label>
  );
}
