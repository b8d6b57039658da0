import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tableText as t } from '../../i18n/play.ts';
import './charts.css';

/** A chart's figures, folded away under it. They are drawn only once they are asked for. */
export function ChartTable({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="chart-table" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.asTable}</summary>
      {open && children}
    </details>
  );
}
