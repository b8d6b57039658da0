import { describe, expect, test } from 'vitest';
import { FORMATION } from '../../../../src/games/molkky/rules/pins.ts';
import { pointsNeeded } from '../../../../src/games/molkky/rules/state.ts';
import { A_WINS, aOn, decide, play, reading } from '../../support/molkky.ts';

describe('two players', () => {
  test.each([
    ['nobody has thrown', '', { scores: [0, 0], turn: 'A', status: 'playing' }],
    ['throws alternate and add up', '7 5 3', { scores: [10, 5], turn: 'B' }],
    ['one pin scores its number', '[9] [1]', { scores: [9, 1] }],
    ['several pins score their count', '[12,11] [1,2,3]', { scores: [2, 3] }],
    ['all twelve pins score 12', '[1,2,3,4,5,6,7,8,9,10,11,12]', { scores: [12, 0] }],
    ['no pin is a miss', '[]', { scores: [0, 0], misses: [1, 0] }],
    ['49 plays on', `${aOn(48)} 1`, { scores: [49, 4], status: 'playing' }],
    ['exactly 50 wins at once', A_WINS, { scores: [50, 4], winner: 'A', turn: null }],
    ['51 falls to 25', `${aOn(48)} 3`, { scores: [25, 4], turn: 'B' }],
    ['61 falls to 25', `${aOn(49)} 12`, { scores: [25, 5] }],
    ['going over clears the streak', `${aOn(48)} 0 1 0 1 3`, { misses: [0, 0], out: '' }],
    ['a side can win after falling', `${aOn(48)} 3 1 12 1 12 1 1`, { winner: 'A' }],
    ['two misses are survived', '0 1 0 1', { misses: [2, 0], out: '', turn: 'A' }],
    ['a score clears the streak', '0 1 0 1 1 1 0 1 0', { misses: [2, 0], out: '' }],
    ['the last side left wins, even on 0', '9 0 0 0 0 0', { winner: 'A', out: 'B' }],
    ['the last side left need not throw', '0 0 0 0 0', { winner: 'B', scores: [0, 0] }],
  ])('%s', (_rule, line, expected) => {
    expect(reading(play(line))).toMatchObject(expected);
  });
});

describe('three players', () => {
  test.each([
    ['three misses put a side out', '0 5 5 0 5 5 0', { out: 'A', turn: 'B', status: 'playing' }],
    ['the first side is skipped once out', '0 5 5 0 5 5 0 5 5', { turn: 'B' }],
    ['a middle side is skipped once out', '1 0 1 1 0 1 1 0 1 1', { out: 'B', turn: 'C' }],
    ['a side that is out keeps its score', '9 1 1 0 1 1 0 1 1 0', { scores: [9, 3, 3], out: 'A' }],
  ])('%s', (_rule, line, expected) => {
    expect(reading(play(line, { players: 3 }))).toMatchObject(expected);
  });
});

describe('places', () => {
  test.each([
    ['go by score behind the winner', 3, '12 1 2 12 1 2 12 1 2 12 1 2 2', [1, 3, 2]],
    ['are shared on equal scores', 4, '12 2 2 1 12 2 2 1 12 2 2 1 12 2 2 1 2', [1, 2, 2, 4]],
    ['put a side that is in above one that is out', 3, '12 12 1 12 0 1 12 0 1 12 0 1 2', [1, 3, 2]],
    ['favour the side that went out later', 3, '12 1 1 0 1 1 0 0 1 0 0 1 0', [3, 2, 1]],
  ])('%s', (_rule, players, line, places) => {
    expect(reading(play(line, { players }))).toMatchObject({ status: 'finished', places });
  });
});

describe('house options', () => {
  test.each([
    [{ target: 20, fallback: 10 }, '12 1 8', { winner: 'A' }],
    [{ target: 20, fallback: 10 }, '12 1 9', { scores: [10, 1] }],
    [{ target: 30, fallback: 15 }, '12 12 5 4 F F', { scores: [15, 16] }],
    [{ target: 20, fallback: 10 }, '8 1 F', { scores: [8, 1] }],
    [{ missLimit: 1 }, '0', { winner: 'B' }],
    [{ missLimit: null }, '0 0 0 0 0 0 0 0', { out: '', misses: [4, 4] }],
  ])('%j: %s', (options, line, expected) => {
    expect(reading(play(line, { options }))).toMatchObject(expected);
  });
});

test.each(['13', '-1', '1.5', '[0]', '[13]', '[4,4]', 'P:C'])('%s is impossible', (word) => {
  expect(decide(play(''), word)).toEqual({ ok: false, code: 'impossible' });
});

test.each(['5', 'F', 'P:B', 'T:B', 'quit'])('%s is refused after a win', (word) => {
  expect(decide(play(A_WINS), word)).toEqual({ ok: false, code: 'over' });
});

test('the points needed count down to 50', () => {
  const { state } = play('12 3');
  expect([pointsNeeded(state, 0), pointsNeeded(state, 1)]).toEqual([38, 47]);
});

test('the pins stand in the official formation', () => {
  expect(FORMATION.map((row) => row.join(' ')).join(' / ')).toBe(
    '1 2 / 3 10 4 / 5 11 12 6 / 7 9 8',
  );
});
