import type { JSX } from 'preact';
import type { Forecast } from '../../domain/core/forecaster.ts';
import { lineColour } from '../../games/common/RaceChart.tsx';
import type { Side } from '../../games/game-ui.ts';

/** The sides' shares of one bar. The figures are always given in words beside it. */
export function ChanceBar({
  forecast,
  sides,
}: {
  forecast?: Forecast;
  sides: readonly Side[];
}): JSX.Element {
  const shares = forecast ? [...forecast.wins, forecast.draw] : [1];
  return (
    <div aria-hidden="true" class="flex h-[0.5em] min-w-0 grow gap-0.5">
      {shares.map((share, at) => {
        const side = at < shares.length - 1 ? sides[at] : undefined;
        return (
          share >= 0.005 && (
            <div
              key={at}
              class="rounded-full bg-raised"
              style={{ flex: `${100 * share} 1 0`, background: side && lineColour(side) }}
            />
          )
        );
      })}
    </div>
  );
}
