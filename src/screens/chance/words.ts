import { longOdds, type Percentage, percentagesOf } from '../../domain/core/chance-line.ts';
import type { Evidence, Forecast } from '../../domain/core/forecaster.ts';
import { chanceText as t } from '../../i18n/chance.ts';
import { formatPercent } from '../../i18n/figures.ts';
import type { MatchDisplay } from '../match/match-display.ts';

function percentText({ whole, isNearly }: Percentage): string {
  if (!isNearly) return formatPercent(whole / 100);
  return whole === 0 ? `<${formatPercent(0.01)}` : `>${formatPercent(0.99)}`;
}

/** A side that has not joined yet has no chance. */
export function chanceOf(forecast: Forecast, side: number): string {
  const percentage = side < forecast.wins.length && percentagesOf(forecast)[side];
  return percentText(percentage || { whole: 0, isNearly: false });
}

/** Null where it rounds to nothing. */
export function drawChanceOf(forecast: Forecast): string | null {
  const draw = percentagesOf(forecast).at(-1);
  return draw?.whole ? percentText(draw) : null;
}

/** Such as "Aino 71% to win", in two parts, so that a long name can be cut and not the figure. */
export function favouriteOf(
  { sides }: MatchDisplay,
  forecast: Forecast,
): [name: string, figure: string] {
  const most = Math.max(...forecast.wins);
  const [side, draw] = [forecast.wins.indexOf(most), drawChanceOf(forecast)];
  if (draw && forecast.draw > most) return [t.draw, ` ${draw}`];
  return [sides[side]?.name ?? '', t.toWin(chanceOf(forecast, side))];
}

export function longOddsOf(
  { view, sides, exclusion }: MatchDisplay,
  line: readonly Forecast[],
): string | null {
  const lowest = !exclusion && longOdds(view, line);
  const forecast = lowest && line[lowest.position];
  if (!lowest || !forecast) return null;
  return t.wonFrom(sides[lowest.winner]?.name ?? '', chanceOf(forecast, lowest.winner));
}

export function basisOf({ club, players }: Evidence): string {
  const own = players.flat(2).length;
  if (own > 0) return t.fromPlayers(own);
  return club.length > 0 ? t.fromClub : t.fromDefault;
}
