import type { JSX } from 'preact';
import './charts.css';

interface BarChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  bars: readonly { label: string; value: number }[];
}

export function BarChart({ label, bars }: BarChartProps): JSX.Element {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div role="img" aria-label={label} class="chart bar-chart">
      {bars.map((bar) => (
        <div key={bar.label}>
          <b>{bar.value || ''}</b>
          <div style={{ '--share': bar.value / most }} />
          <span>{bar.label}</span>
        </div>
      ))}
    </div>
  );
}
