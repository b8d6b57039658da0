import type { JSX } from 'preact';
import { formatChange } from '../../i18n/figures.ts';

/** A rise or fall in rating. The sign tells which, and the colour only helps. */
export function Change({ by }: { by: number }): JSX.Element {
  const tone = Math.abs(by) < 0.5 ? 'text-muted' : by > 0 ? 'text-accent' : 'text-danger';
  return (
    <span class={`whitespace-nowrap font-semibold tabular-nums ${tone}`}>{formatChange(by)}</span>
  );
}
