import type { ComponentChildren, JSX } from 'preact';
import './lawn.css';

interface LawnCardProps {
  /** The bright grass at its foot: an edge under text, or deep enough for pins to stand on. */
  grass?: 'edge' | 'deep';
  /** Its corners, padding and layout. */
  class: string;
  children: ComponentChildren;
}

/** Keep dialogs outside it, or they inherit its colours. */
export function LawnCard({ grass, class: shape, children }: LawnCardProps): JSX.Element {
  return (
    <div data-grass={grass} class={`lawn ${shape}`}>
      {children}
    </div>
  );
}
