import { describe, expect, test } from 'vitest';
import { setsWon } from '../../src/games/molkky/rules/outcome.ts';
import { PRESETS } from '../../src/games/molkky/rules/presets.ts';
import {
  aOn,
  B_WINS,
  decide,
  fiftyTo,
  letterOf,
  play,
  playOn,
  reading,
  secondTakes,
} from './support/molkky.ts';

const BEST_OF_3 = { options: PRESETS.competition };
const TWO_SETS = { options: PRESETS['two-sets'] };

const sets = ({ state }) => state.sides.map((_, side) => setsWon(state, side));
const order = ({ state }) => state.order.map(letterOf).join('');

test('best of 3: a set that is won, undone and won again counts once, and B starts set two', () => {
  const view = play(`${fiftyTo(20)} U 2`, BEST_OF_3);
  expect(sets(view)).toEqual([1, 0]);
  expect(reading(playOn(view, 'next'))).toMatchObject({ turn: 'B', status: 'playing' });
});

test('two sets on points: B goes out in set one and A wins set two 50 to 33, for 100 to 33', () => {
  const view = play(`5 9 5 0 5 0 5 0 next ${secondTakes(33)}`, TWO_SETS);
  expect(view.outcome).toEqual({
    places: [1, 2],
    scores: [100, 33],
    sets: [
      [50, 0],
      [50, 33],
    ],
  });
  expect(view.status).toBe('finished');
});

test.each([
  ['by the clock', { minuteLimit: 20 }, '12 12 12 12 12 12 12 6 +1200 1 1'],
  ['by the referee, in a round', {}, '12 12 12 12 12 12 12 6 1 time 1'],
  ['by the referee, between rounds', {}, '12 12 12 12 12 12 12 6 1 1 time'],
])('two sets on points: 50 to 36, then stopped %s at 43 to 49, is 93 to 85', (_how, limit, set) => {
  const view = play(`${fiftyTo(36)} next ${set}`, { options: { ...TWO_SETS.options, ...limit } });
  expect(reading(view)).toMatchObject({ winner: 'A', scores: [93, 85] });
  expect(view.outcome.sets).toEqual([
    [50, 36],
    [43, 49],
  ]);
  expect(view.rated).toBe(true);
});

test('a foot fault on 40 that is the third miss falls to 25, goes out and is credited 0', () => {
  const view = play(`${aOn(40)} 0 1 0 1 F`, BEST_OF_3);
  expect(view.state.sides[0].score).toBe(25);
  expect(reading(view).out).toBe('A');
  expect(view.outcome.sets).toEqual([[0, 50]]);
});

test('an edit that takes away the win of set one opens it again and strikes out the later sets', () => {
  const before = play(`${fiftyTo(20)} next 5 6 7`, BEST_OF_3);
  const edited = playOn(before, '#1=11');
  expect(edited.state).toMatchObject({ set: 0, phase: 'throwing', results: [] });
  expect(reading(edited)).toMatchObject({ turn: 'B', scores: [49, 20], struck: [10, 11, 12, 13] });
  expect(playOn(edited, 'U').state).toEqual(before.state);
});

test('an edit to set one that keeps its winner keeps the later sets', () => {
  const view = play(`${fiftyTo(20)} next 5 6 #2=9`, BEST_OF_3);
  expect(reading(view)).toMatchObject({ scores: [56, 29], struck: [] });
});

describe('who starts', () => {
  const withMatch = (match, players = 2) => ({
    players,
    options: { ...PRESETS.competition, match },
  });
  const aWinsOfThree = '12 1 1 12 1 1 12 1 1 12 1 1 2';
  test.each([
    [
      'A, with more points, starts a decider',
      BEST_OF_3,
      `${fiftyTo(10)} next ${fiftyTo(40)} next`,
      'AB',
    ],
    [
      'B, with more points, starts a decider',
      BEST_OF_3,
      `${fiftyTo(40)} next ${fiftyTo(10)} next`,
      'BA',
    ],
    [
      'level on points, the rotation stands',
      BEST_OF_3,
      `${fiftyTo(9)} next ${fiftyTo(9)} next`,
      'AB',
    ],
    [
      'set three of five is no decider',
      withMatch({ type: 'bestOf', sets: 5 }),
      `${fiftyTo(40)} next ${fiftyTo(10)} next`,
      'AB',
    ],
    [
      'two sets on points reverse the order',
      withMatch({ type: 'points', sets: 2 }, 3),
      `${aWinsOfThree} next`,
      'CBA',
    ],
    [
      'other formats rotate it',
      withMatch({ type: 'points', sets: 3 }, 3),
      `${aWinsOfThree} next`,
      'BCA',
    ],
  ])('%s', (_rule, setup, line, expected) => {
    expect(order(play(line, setup))).toBe(expected);
  });
});

test.each([
  ['two sets to none end a best of 3', BEST_OF_3, `${fiftyTo(8)} next ${secondTakes(9)}`, 'A'],
  [
    'sets decide a best of 3, not points',
    BEST_OF_3,
    `${fiftyTo(8)} next ${fiftyTo(48)} next ${secondTakes(48)}`,
    'B',
  ],
  ['points decide two sets', TWO_SETS, `${fiftyTo(30)} next ${fiftyTo(29)}`, 'B'],
  ['a forfeit hands over the match, whatever the score', BEST_OF_3, `${fiftyTo(8)} forfeit:A`, 'B'],
])('%s', (_rule, setup, line, winner) => {
  expect(reading(play(line, setup)).winner).toBe(winner);
});

test('a tie stands as a draw where there is no Mölkkout', () => {
  const options = { match: { type: 'points', sets: 2 } };
  const view = play(`${fiftyTo(30)} next ${fiftyTo(30)}`, { options });
  expect(reading(view)).toMatchObject({ status: 'finished', places: [1, 1], scores: [80, 80] });
});

test('nothing is thrown between sets, and no set starts during one', () => {
  expect(decide(play(B_WINS, BEST_OF_3), '5')).toMatchObject({ code: 'betweenSets' });
  expect(decide(play('5', BEST_OF_3), 'next')).toMatchObject({ code: 'notNow' });
});

test('a round limit lets the round finish, and raises nobody to 50', () => {
  const options = { competition: true, roundLimit: 2 };
  expect(reading(play('5 6 12', { options })).status).toBe('playing');
  expect(reading(play('5 6 12 7', { options }))).toMatchObject({ winner: 'A', scores: [17, 13] });
});

test('a limited set that is tied goes to nobody', () => {
  const view = play('5 5', { options: { ...PRESETS.competition, roundLimit: 1 } });
  expect(sets(view)).toEqual([0, 0]);
  expect(view.state.phase).toBe('break');
});

test('a casual game credits nothing: the scores stand as thrown', () => {
  expect(play('9 1 0 1 0 1 0').outcome).toEqual({ places: [2, 1], scores: [9, 3] });
});
