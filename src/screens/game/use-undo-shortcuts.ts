import { useKeydown } from '../../components/use-keydown.ts';
import { redo, undo } from '../../core/commands.ts';
import type { Perform } from './perform.ts';

export function useUndoShortcuts(act: Perform, enabled: boolean): void {
  useKeydown((event) => {
    const key = event.key.toLowerCase();
    if (!enabled || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    act(key === 'y' || event.shiftKey ? redo : undo);
  });
}
