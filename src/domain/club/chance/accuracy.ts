// How forecasts did on a club's own matches, beside Elo alone.
import { mean, meanBy, sum } from 'es-toolkit';
import { finalForecast } from '../../core/chance-line.ts';
import type { Forecast, Forecaster } from '../../core/forecaster.ts';
import type { Ladder } from '../ladder.ts';
import { evidenceReader, type PlayedMatch, type ReadMatches, sourcesOf } from './evidence.ts';

export const JUDGED = {
  fewestMatches: 20,
  mostMatches: 300,
  /** Typed-in results are passed over, so this many are looked at. */
  mostTried: 1_000,
  /** Counted from the start: a share of a match's length would give its end away. */
  everyMoves: 5,
  mostPositions: 30,
};

/** The squared error summed over the sides and the draw, halved: 0 is perfect and 1 the worst. */
export function brierScore(forecast: Forecast, result: Forecast): number {
  const errors = result.wins.map((won, side) => ((forecast.wins[side] ?? 0) - won) ** 2);
  return (sum(errors) + (forecast.draw - result.draw) ** 2) / 2;
}

/** For two sides it is Elo's own expectation. More sides share out the win in the same ratios. */
export function eloForecast(ratings: readonly number[]): Forecast {
  const best = Math.max(...ratings);
  const strengths = ratings.map((rating) => 10 ** ((rating - best) / 400));
  return { wins: strengths.map((strength) => strength / sum(strengths)), draw: 0 };
}

/** Each side's rating as a match began, by the match's id. */
export function ratingsBefore(
  { careers }: Ladder,
  matches: readonly PlayedMatch[],
): Map<string, number[]> {
  const before = (match: string, player: string): number => {
    const career = careers.get(player);
    const played = career?.appearances.findLast((one) => one.match.id === match);
    return played ? played.rating - played.change : (career?.start ?? 0);
  };
  return new Map(
    matches.map(({ id, sides }) => [id, sides.map((ids) => meanBy(ids, (own) => before(id, own)))]),
  );
}

/** The forecasts from 0 to 10%, from 10 to 20%, and so on. */
export interface Tenth {
  count: number;
  /** Their sum, and how many of them came true. */
  expected: number;
  won: number;
}

export function emptyTenths(): Tenth[] {
  return Array.from({ length: 10 }, () => ({ count: 0, expected: 0, won: 0 }));
}

/** A side that is out, or has won, would only flatter the forecasts. */
export function addToTenths(tenths: readonly Tenth[], forecast: Forecast, result: Forecast): void {
  forecast.wins.forEach((share, side) => {
    const tenth = tenths[Math.floor(10 * share)];
    if (!tenth || share === 0) return;
    tenth.count += 1;
    tenth.expected += share;
    tenth.won += result.wins[side] ?? 0;
  });
}

/** Mean Brier scores. */
export interface Scores {
  atStart: number;
  inPlay: number;
}

export interface Accuracy {
  matches: number;
  forecasts: Scores;
  elo: Scores;
  tenths: Tenth[];
}

export interface Trial {
  played: PlayedMatch[];
  /** Of the matches to be tried. */
  ratings: Map<string, number[]>;
}

export function trialOf(ladder: Ladder, played: PlayedMatch[]): Trial {
  // Once the club has games of its own, the demo's are not mixed in.
  const real = played.filter(({ isDemo }) => !isDemo);
  const own = real.length > 0 ? real : played;
  return { played: own, ratings: ratingsBefore(ladder, own.slice(-JUDGED.mostTried)) };
}

/** Forecasts the latest matches that were played to their end, each from the ones before it. */
export async function accuracyOf(
  forecaster: Forecaster,
  { played, ratings }: Trial,
  read: ReadMatches,
): Promise<Accuracy> {
  const evidenceFrom = evidenceReader(forecaster, read);
  const tenths = emptyTenths();
  const scored: { forecasts: number[]; elo: number }[] = [];
  for (const match of played.toReversed()) {
    const sideRatings = ratings.get(match.id);
    if (!sideRatings || scored.length === JUDGED.mostMatches) break;
    const [view] = await read([match.id]);
    const result = view && !view.forcedEnd && finalForecast(view);
    // Neither way of forecasting knows of a side that joins under way.
    if (!result || view.setup.starters) continue;
    const states = view.steps
      .filter(({ number }) => number !== null && (number - 1) % JUDGED.everyMoves === 0)
      .slice(0, JUDGED.mostPositions);
    if (states.length === 0) continue;
    const model = forecaster.learn(await evidenceFrom(sourcesOf(match, played)));
    // While the others play on for their places, the winner is known and there is nothing to forecast.
    const forecasts = states
      .map(({ before }) => forecaster.forecast(before, model, true))
      .filter(({ wins }, at) => at === 0 || !wins.includes(1));
    for (const forecast of forecasts) addToTenths(tenths, forecast, result);
    scored.push({
      forecasts: forecasts.map((forecast) => brierScore(forecast, result)),
      elo: brierScore(eloForecast(sideRatings), result),
    });
  }
  const scoresOf = (matches: readonly number[][]): Scores => ({
    atStart: meanBy(matches, ([first = 0]) => first),
    // Each match counts once, as at the start. Long ones have more sides, and so greater errors.
    inPlay: meanBy(matches, mean),
  });
  return {
    matches: scored.length,
    forecasts: scoresOf(scored.map(({ forecasts }) => forecasts)),
    elo: scoresOf(scored.map(({ elo }) => [elo])),
    tenths,
  };
}
