import type { JSX } from 'preact';

/** Always beside a word that says the same. */
export function Dot({ isOn = true }: { isOn?: boolean }): JSX.Element {
  return (
    <span
      aria-hidden="true"
      class={`size-2.5 shrink-0 rounded-full border-2 border-current ${isOn ? 'bg-current' : ''}`}
    />
  );
}
