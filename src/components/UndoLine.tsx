import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lobbyText } from '../i18n/shell.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { shieldLastTap } from './taps.ts';

export function UndoLine({ text, onUndo }: { text: string; onUndo: () => void }): JSX.Element {
  const undo = (): void => {
    onUndo();
    shieldLastTap();
  };
  return (
    <Notice text={text}>
      <Button onClick={undo}>{lobbyText.undo}</Button>
    </Notice>
  );
}

export interface UndoAction {
  /** Says what was last removed, with a button that brings it back. */
  line: JSX.Element | null;
  offer(text: string, undo: () => void): void;
  /** For when a later change would be lost by undoing. */
  withdraw(): void;
}

/** Offers last as long as the component does, and are undone latest first. */
export function useUndo(): UndoAction {
  const [offers, setOffers] = useState<{ text: string; undo: () => void }[]>([]);
  const latest = offers.at(-1);
  const onUndo = (): void => {
    setOffers(offers.slice(0, -1));
    latest?.undo();
  };
  return {
    line: latest ? <UndoLine text={latest.text} onUndo={onUndo} /> : null,
    offer: (text, undo) => setOffers((earlier) => [...earlier, { text, undo }]),
    withdraw: () => setOffers([]),
  };
}
