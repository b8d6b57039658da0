import { isUndoCovered, useKeydown } from '../../components/use-keydown.ts';
import { redo, undo } from '../../domain/core/commands.ts';
import type { Perform } from './perform.ts';

export function useUndoShortcuts(act: Perform, enabled: boolean): void {
  useKeydown((event) => {
    const key = event.key.toLowerCase();
    if (!enabled || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if ((key !== 'z' && key !== 'y') || isUndoCovered()) return;
    event.preventDefault();
    if (!event.repeat) act(key === 'y' || event.shiftKey ? redo : undo);
  });
}
