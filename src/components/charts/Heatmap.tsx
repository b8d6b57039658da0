import type { JSX } from 'preact';
import { tableText as t } from '../../i18n/play.ts';
import './charts.css';

export interface HeatColumn {
  /** Above it; empty for most. */
  label: string;
  cells: readonly { title: string; value: number }[];
}

interface HeatmapProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** One for each row; empty for some. */
  rowLabels: readonly string[];
  columns: readonly HeatColumn[];
}

const SHADES = [0, 1, 2, 3, 4];

export function Heatmap({ label, rowLabels, columns }: HeatmapProps): JSX.Element {
  const most = Math.max(1, ...columns.flatMap(({ cells }) => cells.map(({ value }) => value)));
  const shadeOf = (value: number): number => Math.ceil(((SHADES.length - 1) * value) / most);
  return (
    <div role="img" aria-label={label} class="chart heatmap">
      <div class="heat-grid" style={{ '--columns': columns.length }}>
        {rowLabels.map((text, row) => (
          <span key={row} class="heat-row" style={{ gridArea: `${row + 2} / 1` }}>
            {text}
          </span>
        ))}
        {columns.map((column, at) => [
          <span key="label" class="heat-column" style={{ gridArea: `1 / ${at + 2}` }}>
            {column.label}
          </span>,
          column.cells.map(({ title, value }, row) => (
            <i
              key={row}
              title={title}
              style={{ gridArea: `${row + 2} / ${at + 2}`, '--shade': shadeOf(value) }}
            />
          )),
        ])}
      </div>
      <div class="heat-key">
        {t.fewer}
        {SHADES.map((shade) => (
          <i key={shade} style={{ '--shade': shade }} />
        ))}
        {t.more}
      </div>
    </div>
  );
}
