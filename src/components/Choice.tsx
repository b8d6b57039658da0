import type { JSX } from 'preact';

interface ChoiceProps {
  label: string;
  detail?: string;
  /** Before its text. */
  picture?: JSX.Element;
  onClick: () => void;
}

/** A full-width button in a dialog that says what it will do. */
export function Choice({ label, detail, picture, onClick }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      onClick={onClick}
      class="flex items-center gap-2.5 min-h-12 shrink-0 rounded-xl bg-raised px-3.5 py-2 text-left leading-tight hover:filter-[brightness(1.05)] active:filter-[brightness(.9)]"
    >
      {picture}
      <span class="min-w-0">
        <span class="block font-bold">{label}</span>{' '}
        {detail && <span class="block text-muted text-sm">{detail}</span>}
      </span>
    </button>
  );
}
