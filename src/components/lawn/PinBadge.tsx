import type { JSX } from 'preact';
import './lawn.css';

/** A small birch pin that repeats as a number what the text beside it says. */
export function PinBadge({ number }: { number: number }): JSX.Element {
  return <span aria-hidden="true" data-number={number} class="pin-badge" />;
}

/** The same pin with an icon on its top. */
export function IconPin({ children }: { children: JSX.Element }): JSX.Element {
  return <span class="pin-badge">{children}</span>;
}
