import type { JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';

interface CheckboxProps {
  label: string;
  checked: boolean;
  /** The id of its help. */
  describedBy?: string;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, describedBy, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="account-tick relative flex min-h-11 items-center gap-2 font-semibold">
      <input
        type="checkbox"
        checked={checked}
        aria-describedby={describedBy}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        class="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
      />
      <Icon name="check" class="size-6" />
      {label}
    </label>
  );
}
