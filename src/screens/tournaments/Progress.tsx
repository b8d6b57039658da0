import type { JSX } from 'preact';

/** Repeats "7 of 10 played" as a bar. */
export function Progress({ done, total }: { done: number; total: number }): JSX.Element {
  return (
    <span
      aria-hidden="true"
      class="tournament-progress"
      style={{ '--share': done / (total || 1) }}
    />
  );
}
