import type { ComponentChildren, JSX } from 'preact';

interface SheetBoxProps {
  label: string;
  /** What the styles go by, such as `miss` or `struck`. */
  tags: readonly string[];
  /** Absent where the entry cannot be changed. */
  onEdit?: () => void;
  children: ComponentChildren;
}

/** One entry on a score sheet. */
export function SheetBox({ label, tags, onEdit, children }: SheetBoxProps): JSX.Element {
  const look = { class: 'sheet-box', 'data-tags': tags.join(' ') };
  return onEdit ? (
    <button type="button" aria-label={label} onClick={onEdit} {...look}>
      {children}
    </button>
  ) : (
    <span role="img" aria-label={label} {...look}>
      {children}
    </span>
  );
}
