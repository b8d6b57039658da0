import { sum } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { noEvidence } from '../../../../src/domain/core/forecaster.ts';
import { forecaster } from '../../../../src/games/molkky/rules/chance/index.ts';
import {
  DEFAULT_THROWS,
  MOLKKOUT_ROW,
  ROWS,
  rowFor,
  SCORES,
} from '../../../../src/games/molkky/rules/chance/throws.ts';
import { isMolkkoutScore } from '../../../../src/games/molkky/rules/pins.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { fieldClub } from '../../../support/field.ts';
import { judgeChances } from '../../../support/judge-chances.ts';
import { A_WINS, aOn, fiftyTo, play } from '../../support/molkky.ts';

const cell = (needed, points, isThreatened = false) =>
  rowFor(needed, isThreatened) * SCORES + points;
const times = (count, ...cells) => Array(count).fill(cells).flat();
const tableOf = (own, club = []) => forecaster.learn({ club, players: [[own]] })[0][0];

function forecastOf(line, setup) {
  const view = play(line, setup);
  return forecaster.forecast(view.state, forecaster.learn(noEvidence(view.setup.sides)));
}

describe('the model of a player', () => {
  test('each throw is read in its situation, and for the team-mate who made it', () => {
    const options = { target: 20, fallback: 10 };
    const { steps } = play('12 1 0 1 F 1 9 1 M 1 skip', { teams: [2, 1], options });
    expect(forecaster.observe(steps, 0, 0)).toEqual([cell(20, 12), cell(8, 0)]);
    expect(forecaster.observe(steps, 0, 1)).toEqual([cell(8, 0), cell(10, 9, true)]);
    const shootout = play('6 0 #1=8', { options: PRESETS.molkkout });
    expect(forecaster.observe(shootout.steps, 0, 0)).toEqual([MOLKKOUT_ROW * SCORES + 8]);
  });

  test('with no throws it is the stated default', () => {
    const table = tableOf([]);
    expect(table).toBe(DEFAULT_THROWS);
    const shares = [cell(50, 0), cell(7, 7), cell(7, 0), cell(7, 0, true)].map((at) => table[at]);
    expect(shares).toEqual([0.18, 0.35, 0.25, 0.15]);
    for (let row = 0; row < ROWS; row += 1)
      expect(sum([...table.subarray(row * SCORES, (row + 1) * SCORES)])).toBeCloseTo(1, 9);
    table.subarray(MOLKKOUT_ROW * SCORES).forEach((share, points) => {
      expect(share > 0).toBe(isMolkkoutScore(points));
    });
  });

  test('it moves from the default to the club, and from there to the player, as throws come', () => {
    const club = times(500, cell(50, 0), cell(50, 6));
    const missRate = (own, known = club) => tableOf(own, known)[cell(50, 0)];
    const steady = (count) => times(count / 10, cell(50, 0), ...times(9, cell(50, 6)));
    expect(missRate([], club.slice(0, 4))).toBeLessThan((0.18 + 0.5) / 2);
    expect(missRate([])).toBeCloseTo(0.5, 1);
    expect(missRate(steady(10))).toBeGreaterThan(0.25);
    expect(missRate(steady(10))).toBeLessThan(missRate([]));
    expect(missRate(steady(400))).toBeCloseTo(0.1, 1);
  });

  test('it tells one finish from another, and nerves from skill', () => {
    const table = tableOf([
      ...times(40, cell(7, 0), cell(9, 9)),
      ...times(100, cell(50, 6)),
      ...times(30, cell(50, 0, true)),
    ]);
    expect(table[cell(9, 9)] - table[cell(7, 7)]).toBeGreaterThan(0.4);
    expect(table[cell(50, 0, true)] - table[cell(50, 0)]).toBeGreaterThan(0.3);
  });
});

describe('a forecast', () => {
  test.each([
    ['a win', A_WINS, {}, [1, 0], 0],
    ['a draw', '5 5', { options: { roundLimit: 1 } }, [0, 0], 1],
    [
      'a win with places still to play for',
      '12',
      { players: 3, options: { target: 12, fallback: 6, playOn: true } },
      [1, 0, 0],
      0,
    ],
  ])('of %s is certain', (_, line, setup, wins, draw) => {
    expect(forecastOf(line, setup)).toEqual({ wins, draw });
  });

  test('gives nothing to a side that is out, unless it has more sets or may come back', () => {
    const thirdGoesOut = '1 1 0 1 1 0 1 1 0';
    expect(forecastOf(thirdGoesOut, { players: 3 }).wins[2]).toBe(0);
    expect(
      forecastOf(thirdGoesOut, { players: 3, options: PRESETS.competition }).wins[2],
    ).toBeGreaterThan(0.05);
    expect(forecastOf('1 out:C', { players: 3 }).wins[2]).toBeGreaterThan(0);
  });

  test('favours the first to throw, the leader, and the side with a set', () => {
    const chance = (line, options) => forecastOf(line, { options }).wins[0];
    expect(chance('')).toBeGreaterThan(0.5);
    expect(chance('')).toBeLessThan(0.56);
    expect(chance(aOn(40))).toBeGreaterThan(0.9);
    expect(chance(fiftyTo(20), PRESETS.competition)).toBeCloseTo(0.75, 1);
  });

  test('comes for players who never score, in a game that nobody can leave', () => {
    const { state } = play('', {
      options: { missLimit: null, match: { type: 'bestOf', sets: 3 } },
    });
    const misses = times(3_000, cell(50, 0));
    const model = forecaster.learn({ club: misses, players: [[misses], [misses]] });
    const { wins, draw } = forecaster.forecast(state, model, true);
    expect(sum(wins) + draw).toBeCloseTo(1, 9);
  });
});

// The first fifth of the games that tests/bench/chance.bench.ts judges. They leave more to luck.
test('on simulated games it is near the outcomes, and beats Elo alone and the leader', async () => {
  const { brier, tenths } = await judgeChances(fieldClub({ games: 1_000 }), 5);
  expect(brier.model).toBeLessThan(brier.elo);
  expect(brier.model).toBeLessThan(brier.leader);
  for (const { forecast, won } of tenths)
    expect(Math.abs(forecast - won)).toBeLessThan(3 * Math.sqrt(5));
}, 240_000);
