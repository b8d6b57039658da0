import { useLayoutEffect, useRef } from 'preact/hooks';

/** A page-wide shortcut. Keys typed into a field are left to the field. */
export function useKeydown(listener: (event: KeyboardEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const inField =
        event.target instanceof Element && event.target.matches('input, textarea, select');
      if (!inField) latest.current(event);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Nothing is undone behind a dialog, unless that has an Undo, as a result's card does. */
export function isUndoCovered(): boolean {
  return [...document.querySelectorAll('dialog[open]')].some(
    (dialog) => !dialog.querySelector('[data-undo]'),
  );
}
