import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Accepts whatever is typed in a field. False if it was refused, after saying why. */
type FieldSubmitter = () => boolean | Promise<boolean>;

const fields = new Map<RefObject<HTMLFormElement | null>, FieldSubmitter>();

/** For a small form with a button of its own, which people skip. Gives the form's `ref`. */
export function useTypedField(take: FieldSubmitter): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    fields.set(form, take);
    return () => void fields.delete(form);
  });
  return form;
}

/** Call before the main action of a page or dialog: takes what is typed there but not entered. */
export async function submitTypedFields(
  within: Node = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document,
): Promise<boolean> {
  for (const [form, take] of [...fields]) {
    if (within.contains(form.current) && !(await take())) {
      form.current?.querySelector('input')?.focus();
      return false;
    }
  }
  return true;
}
