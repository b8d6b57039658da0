import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';

interface TickProps {
  /** For a box with no text of its own. */
  label?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children?: ComponentChildren;
}

/** A checkbox that is as large as a fingertip. */
export function Tick({ label, checked, onChange, children }: TickProps): JSX.Element {
  return (
    <label class="club-tick">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <Icon name="check" />
      {children}
    </label>
  );
}
