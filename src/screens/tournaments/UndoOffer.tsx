import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { UndoLine } from '../../components/UndoLine.tsx';
import { useStore } from '../../store/use-store.ts';
import { undoStore } from './confirm.ts';

/** Stays in view until the next change, or until the tournament is left. */
export function UndoOffer({ tournament }: { tournament: string }): JSX.Element | null {
  const offer = useStore(undoStore, (state) => state);
  useEffect(() => () => undoStore.setState(null, true), []);
  if (offer?.tournament !== tournament) return null;
  return (
    <div class="sticky top-2 z-10 max-w-xl print:hidden">
      <UndoLine text={offer.text} onUndo={offer.undo} />
    </div>
  );
}
