import * as v from 'valibot';
import { expect, test } from 'vitest';
import { amend } from '../../../../src/domain/core/commands.ts';
import { optionsSchema } from '../../../../src/games/molkky/rules/options.ts';
import { isRatedByDefault, PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { aOn, decide, logged, play, playOn, reading } from '../../support/molkky.ts';

const { casual, children } = PRESETS;

test.each([
  ['children win on 25', { options: children }, '12 1 12 1 1', { winner: 'A' }],
  ['children fall to 13', { options: children }, '12 1 12 1 2', { scores: [13, 2] }],
  [
    'children never go out',
    { options: children },
    '0 0 0 0 0 0 0 0',
    { out: '', status: 'playing' },
  ],
  [
    'a fault never raises a score to the fall-back',
    { options: children },
    '12 1 F',
    { scores: [12, 1] },
  ],
  [
    'a fault costs points from the target less 13',
    { options: { target: 30, fallback: 15 } },
    '12 1 5 1 F',
    { scores: [15, 2] },
  ],
  ['two misses can put a side out', { options: { missLimit: 2 } }, '0 1 0', { winner: 'B' }],
  ['a handicap is a head start', { options: { handicaps: [0, 20] } }, '5 5', { scores: [5, 25] }],
  [
    'the others play on for places',
    { players: 3, options: { playOn: true, target: 12, fallback: 6 } },
    '12 9 1',
    { status: 'playing', turn: 'B' },
  ],
  [
    'and are placed as they finish',
    { players: 3, options: { playOn: true, target: 12, fallback: 6 } },
    '12 9 1 1 11',
    { status: 'finished', places: [1, 3, 2] },
  ],
])('%s', (_rule, setup, line, expected) => {
  expect(reading(play(line, setup))).toMatchObject(expected);
});

const BENDS = [
  ['a skipped turn is no miss', 2, '0 1', 'skip', { misses: [1, 0], turn: 'B' }],
  ['a retired player is passed over', 3, '5', 'retire:B', { turn: 'C', out: 'B' }],
  ['the last one left wins', 2, '5', 'retire:A', { winner: 'B' }],
  [
    'staying in clears the misses',
    3,
    '0 1 1 0 1 1 0',
    'stay:A',
    { out: '', misses: [0, 0, 0], turn: 'B' },
  ],
  [
    'staying in takes back a win by default',
    2,
    '0 1 0 1 0',
    'stay:A',
    { status: 'playing', turn: 'B' },
  ],
  ['finishing now, the highest wins', 3, '5 9 7', 'stop', { winner: 'B', places: [3, 1, 2] }],
  [
    'finishing now on equal scores is a draw',
    2,
    '5 5',
    'stop',
    { status: 'finished', places: [1, 1] },
  ],
];

test.each(BENDS)('%s', (_rule, players, line, bend, expected) => {
  const before = play(line, { players });
  const bent = playOn(before, bend);
  expect(reading(bent)).toMatchObject(expected);
  expect([before.rated, bent.rated]).toEqual([true, false]);
  expect(playOn(bent, 'U')).toMatchObject({ state: before.state, rated: true });
});

test('only the side that has just gone out can stay in', () => {
  expect(decide(play('0 1 1 0 1 1 0 1', { players: 3 }), 'stay:A')).toMatchObject({
    code: 'notNow',
  });
  expect(decide(play(aOn(20)), 'stay:A')).toMatchObject({ code: 'notNow' });
});

test('the Rated switch has the last word, before or after a bend', () => {
  const switched = (view, rated) => logged(view, amend({ rated }).value);
  expect(switched(play('skip'), true).rated).toBe(true);
  expect(playOn(switched(play('5', { rated: false }), true), 'skip').rated).toBe(true);
  expect(switched(play('5'), false).rated).toBe(false);
});

test.each([
  [casual, true],
  [PRESETS.competition, true],
  [children, false],
  [{ ...casual, handicaps: [0, 10] }, false],
])('%j is rated by default: %s', (options, rated) => {
  expect(isRatedByDefault(options)).toBe(rated);
});

test.each([
  { fallback: 50 },
  { fallback: 51 },
  { handicaps: [50, 0] },
  { missLimit: 0 },
  { target: 49.5 },
  { playOn: true, match: { type: 'bestOf', sets: 3 } },
])('the options %j are impossible', (changes) => {
  expect(v.is(optionsSchema, casual)).toBe(true);
  expect(v.is(optionsSchema, { ...casual, ...changes })).toBe(false);
});
