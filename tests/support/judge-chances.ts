import { mean } from 'es-toolkit';
import {
  addToTenths,
  brierScore,
  eloForecast,
  emptyTenths,
  ratingsBefore,
} from '../../src/domain/club/chance/accuracy.ts';
import { evidenceReader, sourcesOf } from '../../src/domain/club/chance/evidence.ts';
import { finalForecast } from '../../src/domain/core/chance-line.ts';
import { forecaster } from '../../src/games/molkky/rules/chance/index.ts';
import { rules } from '../../src/games/molkky/rules/index.ts';

/** Sides that are level share the win. */
function leaderWins(state) {
  const leads = rules.outcome(state).places.map((place) => Number(place === 1));
  return { wins: leads.map((one) => one / leads.filter(Boolean).length), draw: 0 };
}

/** Forecasts the position before every throw of a `fieldClub`, from the earlier games alone. */
export async function judgeChances({ views, ladder, played, read }, every = 1) {
  const ratings = ratingsBefore(ladder, played);
  const evidenceFrom = evidenceReader(forecaster, read);
  const tenths = emptyTenths();
  const scores = { model: [], elo: [], leader: [], modelAtStart: [], eloAtStart: [] };
  for (const [at, view] of views.entries()) {
    const model = forecaster.learn(await evidenceFrom(sourcesOf(played[at], played)));
    const result = finalForecast(view);
    const elo = brierScore(eloForecast(ratings.get(view.id)), result);
    for (const { before, number } of view.steps.filter((_, step) => step % every === 0)) {
      const forecast = forecaster.forecast(before, model);
      addToTenths(tenths, forecast, result);
      scores.model.push(brierScore(forecast, result));
      scores.elo.push(elo);
      scores.leader.push(brierScore(leaderWins(before), result));
      if (number === 1) scores.modelAtStart.push(scores.model.at(-1));
    }
    scores.eloAtStart.push(elo);
  }
  return {
    positions: scores.model.length,
    brier: Object.fromEntries(Object.entries(scores).map(([name, all]) => [name, mean(all)])),
    /** In points of percentage. */
    tenths: tenths.map(({ count, expected, won }) => ({
      count,
      forecast: (100 * expected) / count,
      won: (100 * won) / count,
    })),
  };
}
