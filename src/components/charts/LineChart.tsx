import type { JSX } from 'preact';
import type { Look } from '../../domain/core/look.ts';
import './charts.css';

interface LineChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Evenly spaced. At least two. */
  values: readonly number[];
  /** Of the player whose line it is. */
  look: Look;
  /** Under the two ends. */
  from: string;
  to: string;
}

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
const MOST_BANDS = 4;

/** Round values from at or below the lowest to at or above the highest. */
function gridFor(values: readonly number[]): number[] {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const bands = (step: number): number => Math.ceil(high / step) - Math.floor(low / step);
  const step = STEPS.find((candidate) => bands(candidate) <= MOST_BANDS) ?? 1000;
  return Array.from(
    { length: Math.max(1, bands(step)) + 1 },
    (_, line) => (Math.floor(low / step) + line) * step,
  );
}

export function LineChart({ label, values, look, from, to }: LineChartProps): JSX.Element {
  const grid = gridFor(values);
  const [bottom = 0, top = 1] = [grid[0], grid.at(-1)];
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const points = values
    .map((value, at) => `${((100 * at) / (values.length - 1)).toFixed(2)},${y(value).toFixed(2)}`)
    .join(' ');
  return (
    <div role="img" aria-label={label} class="chart line-chart">
      <div class="line-plot" style={{ '--hue': look.hue }}>
        {grid.map((value) => (
          <div key={value} class="line-rule" style={{ top: `${y(value)}%` }}>
            <span>{value}</span>
          </div>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        <div class="line-end" style={{ top: `${y(values.at(-1) ?? 0)}%` }} />
      </div>
      <div class="flex justify-between">
        <span>{from}</span>
        <span>{to}</span>
      </div>
    </div>
  );
}
