import { describe, expect, test } from 'vitest';
import { setsWon } from '../../../../src/games/molkky/rules/outcome.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { sideOnDeck } from '../../../../src/games/molkky/rules/turns.ts';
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
} from '../../support/molkky.ts';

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
  ['by the clock', { minuteLimit: 20 }, '12 12 12 12 12 12 12 6 clock 1 1'],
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

describe('Finish now', () => {
  const oneAll = `${fiftyTo(8)} next ${fiftyTo(9)} next`;
  test.each([
    ['the side ahead on sets wins', BEST_OF_3, `${fiftyTo(4)} next 3 0`, [1, 2], [1, 0]],
    ['also when it leads the set in play', BEST_OF_3, `${fiftyTo(4)} next 3 9`, [1, 2], [2, 0]],
    ['also between sets', BEST_OF_3, fiftyTo(4), [1, 2], [1, 0]],
    ['level on sets, the set in play decides', BEST_OF_3, `${oneAll} 3 7`, [2, 1], [1, 2]],
    ['level there too, it is a draw', BEST_OF_3, `${oneAll} 3 3`, [1, 1], [1, 1]],
    ['total points decide two sets', TWO_SETS, `${fiftyTo(40)} next 9 0`, [1, 2], [1, 0]],
    ['level on those, the set in play', TWO_SETS, `${fiftyTo(40)} next 10 0`, [2, 1], [1, 1]],
    [
      'a third side’s lead does not put it level with those ahead',
      { ...BEST_OF_3, players: 3 },
      '12 1 1 12 1 1 12 1 1 12 1 1 2 next 1 12 1',
      [1, 3, 2],
      [1, 0, 0],
    ],
  ])('%s', (_rule, setup, line, places, won) => {
    const view = play(`${line} stop`, setup);
    expect([view.status, view.outcome.places, sets(view)]).toEqual(['finished', places, won]);
  });
});

describe('Time is up', () => {
  const three = { players: 3, options: { competition: true } };
  test.each([
    ['the first side has just gone out', three, '0 10 8 0 10 8 0', '1 12', 'C'],
    ['the first side has lost its throw', three, '5 W:A 10 8', '1 12', 'C'],
    [
      'the first side has just finished',
      { players: 3, options: { target: 12, fallback: 0, playOn: true } },
      '6 1 1 6',
      '1 2',
      'A',
    ],
  ])('the round is finished when %s', (_when, setup, line, rest, winner) => {
    const called = play(`${line} time`, setup);
    expect(reading(called)).toMatchObject({ status: 'playing', turn: 'B' });
    expect(reading(playOn(called, rest))).toMatchObject({ status: 'finished', winner });
  });

  test.each([
    ['after a whole round', '0 10 8 0 10 8 0 1 1 time'],
    ['when the first side has retired without throwing', '5 10 8 retire:A time'],
    ['when an edit leaves the round complete', '5 10 0 5 10 0 5 10 1 5 10 time #9=0'],
  ])('it ends the set at once %s', (_when, line) => {
    expect(reading(play(line, three))).toMatchObject({ winner: 'B', struck: [] });
  });
});

test.each([
  ['in the middle of the last round', { roundLimit: 2 }, '5 5 5 5', 'C'],
  ['at the end of an earlier round', { roundLimit: 2 }, '5 5', 'A'],
  ['at the last throw of the last round', { roundLimit: 2 }, '5 5 5 5 5', null],
  ['when time has been called', {}, '5 time 5', null],
  ['when the clock has run out', { minuteLimit: 5 }, '5 5 clock', null],
  ['when the only side to come has lost its throw', { roundLimit: 1 }, '5 W:C', null],
])('who is next %s', (_when, options, line, next) => {
  const { state } = play(line, { players: 3, options });
  expect(letterOf(sideOnDeck(state, state.turn))).toBe(next);
});

test('a casual game credits nothing: the scores stand as thrown', () => {
  expect(play('9 1 0 1 0 1 0').outcome).toEqual({ places: [2, 1], scores: [9, 3] });
});
