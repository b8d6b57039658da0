import type { JSX } from 'preact';

interface ChoiceProps {
  label: string;
  detail?: string;
  onClick: () => void;
}

/** A full-width button in a dialog that says what it will do. */
export function Choice({ label, detail, onClick }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      onClick={onClick}
      class="min-h-12 shrink-0 rounded-xl bg-raised px-3.5 py-2 text-left leading-tight hover:filter-[brightness(1.05)] active:filter-[brightness(.9)]"
    >
      <span class="block font-bold">{label}</span>{' '}
      {detail && <span class="block text-muted text-sm">{detail}</span>}
    </button>
  );
}
