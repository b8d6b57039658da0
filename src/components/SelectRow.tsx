import type { JSX } from 'preact';
import { FIELD } from './Page.tsx';
import './select.css';

interface SelectRowProps {
  label: string;
  items: readonly { value: string; label: string }[];
  value: string;
  onPick: (value: string) => void;
}

export function SelectRow({ label, items, value, onPick }: SelectRowProps): JSX.Element {
  return (
    <div class="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-3 font-semibold">
      <span aria-hidden="true">{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
        class={`${FIELD} max-w-56 justify-self-end`}
      >
        {items.map((item) => (
          <option key={item.value} value={item.value}>
            {item.label}
          </option>
        ))}
      </select>
    </div>
  );
}
