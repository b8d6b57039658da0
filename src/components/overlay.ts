import type { JSX } from 'preact';
import { createStore } from 'zustand/vanilla';

/** A dialog that belongs to no screen, and that the shell shows over whichever is open. */
export const overlayStore = createStore<JSX.Element | null>(() => null);

export function showOverlay(overlay: JSX.Element | null): void {
  overlayStore.setState(overlay, true);
}
