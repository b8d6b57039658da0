import { useKeydown } from '../../components/use-keydown.ts';
import { redo, undo } from '../../domain/core/commands.ts';
import type { Perform } from './perform.ts';

/** Nothing changes behind a dialog. The winner card and the card between sets have an Undo. */
function isCovered(): boolean {
  return [...document.querySelectorAll('dialog[open]')].some(
    (dialog) => !dialog.querySelector('[data-undo]'),
  );
}

export function useUndoShortcuts(act: Perform, enabled: boolean): void {
  useKeydown((event) => {
    const key = event.key.toLowerCase();
    if (!enabled || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if ((key !== 'z' && key !== 'y') || isCovered()) return;
    event.preventDefault();
    if (!event.repeat) act(key === 'y' || event.shiftKey ? redo : undo);
  });
}
