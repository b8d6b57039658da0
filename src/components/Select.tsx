import type { JSX } from 'preact';
import { FIELD } from './Page.tsx';
import './select.css';

interface SelectProps<Value> {
  /** Not shown, so the options have to speak for themselves. */
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onPick: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, options, value, onPick } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onPick(options[currentTarget.selectedIndex]?.[0] ?? value)}
      class={FIELD}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
