import { expect, test } from 'vitest';
import { play, reading } from '../../support/molkky.ts';

// Results that other open-source scorers also expect: the game, scores, winner and who is out.
const GAMES = [
  ['', [0, 0], null, ''],
  ['4 1 2', [6, 1], null, ''],
  ['7 5 3 2', [10, 7], null, ''],
  ['10 5 10 5', [20, 10], null, ''],
  ['0 1 2 1 0 1 0', [2, 3], null, ''],
  ['12 12 12 12 12 12 12 12 2', [50, 48], 'A', ''],
  ['12 5 12 5 12 5 11 5 3', [50, 20], 'A', ''],
  ['12 1 12 1 12 1 12 1 2', [50, 4], 'A', ''],
  ['12 1 12 1 12 1 2 1 12', [50, 4], 'A', ''],
  ['12 1 1 12 1 1 12 1 1 12 1 1 2', [50, 4, 4], 'A', ''],
  ['12 5 12 5 12 5 12 5 5', [25, 20], null, ''],
  ['12 1 12 1 12 1 9 1 0 1 0 1 9 1 0', [25, 7], null, ''],
  ['0 1 0 1 0', [0, 2], 'B', 'A'],
  ['0 4 0 4 0', [0, 8], 'B', 'A'],
  ['0 5 5 0 5 5 0 5 5', [0, 15, 15], null, 'A'],
  ['1 0 0 1 0 0 1 0 0', [3, 0, 0], 'A', 'BC'],
  ['10 5 10 5 0 F', [20, 10], null, ''],
  ['12 1 12 1 12 1 F', [36, 3], null, ''],
  ['10 5 10 5 0 F 0 0 1 1 9 9 12 12 F 12 12 12 12 12 1', [50, 37], 'A', ''],
];

test.each(GAMES)('"%s" ends %j', (line, scores, winner, out) => {
  expect(reading(play(line, { players: scores.length }))).toMatchObject({ scores, winner, out });
});
