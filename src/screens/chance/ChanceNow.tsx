import type { JSX } from 'preact';
import { ChanceBar } from './ChanceBar.tsx';
import { type ChanceProps, useForecasts, useLast } from './use-forecasts.ts';
import { favouriteOf } from './words.ts';

interface ChanceNowProps extends ChanceProps {
  /** How many steps are on the board; all of them, if absent. */
  position?: number;
  class?: string;
}

/** The favourite and a bar, on one line whose height never changes. */
export function ChanceNow({
  position,
  class: look = 'text-sm',
  ...props
}: ChanceNowProps): JSX.Element {
  const { shown } = props;
  const at = position ?? shown.view.steps.length;
  const { line, hasFailed } = useForecasts(props, [at], { readsOnce: true });
  const forecast = useLast(line?.[0], hasFailed);
  const [name, figure] = forecast ? favouriteOf(shown, forecast) : [];
  return (
    <div
      data-testid="favourite"
      aria-busy={!line && !hasFailed}
      class={`flex h-[1.6em] shrink-0 items-center gap-2 text-muted contain-strict ${look}`}
    >
      <p class="flex w-3/5 shrink-0 lg:w-auto lg:min-w-3/5 lg:max-w-9/10">
        <bdi class="truncate">{name}</bdi>
        <span class="whitespace-pre">{figure}</span>
      </p>
      <ChanceBar forecast={forecast} sides={shown.sides} />
    </div>
  );
}
