// What the scorer's screen fetches once it has a use for win chance.
import type { JSX } from 'preact';
import type { MatchDisplay } from '../match/match-display.ts';
import { everyPosition, useForecasts } from './use-forecasts.ts';
import { longOddsOf } from './words.ts';

export { ChanceNow } from './ChanceNow.tsx';

/** A win against long odds, in place of the highlight that it is given. */
export function WinHighlight({
  shown,
  usual,
}: {
  shown: MatchDisplay;
  usual?: string;
}): JSX.Element {
  const { line } = useForecasts({ shown }, everyPosition(shown), { readsOnce: true });
  return <>{(line && longOddsOf(shown, line)) ?? usual}</>;
}
