import { expect, test } from 'vitest';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { tallyWins } from '../../../../src/domain/core/tally.ts';
import { A_WINS, B_WINS, logged, newGame, play } from '../../support/molkky.ts';
import { byId, player } from '../../support/players.ts';

const PLAYERS = byId(
  player('a', 'Aino'),
  player('b', 'Ben'),
  player('c', 'Cai'),
  appendEvents(player('z', 'Aino K'), [{ type: 'merged', into: 'a' }], 200),
  player('y', 'AINO'),
);

const tally = (...views) =>
  tallyWins(views, PLAYERS).map((row) => `${row.place}. ${row.player} ${row.wins}/${row.games}`);

test('most wins come first', () => {
  expect(tally(play(B_WINS), play(A_WINS), play(B_WINS))).toEqual(['1. b 2/3', '2. a 1/3']);
});

test('equal wins share a place, fewer games first', () => {
  const other = play(B_WINS, { sides: [['a'], ['c']] });
  expect(tally(play(A_WINS), other)).toEqual(['1. c 1/1', '1. a 1/2', '3. b 0/1']);
});

test('a win that is undone and won again counts once', () => {
  expect(tally(play(`${A_WINS} U 0 1 2`))).toEqual(['1. a 1/1', '2. b 0/1']);
});

test.each([
  ['unfinished', play('5')],
  ['abandoned', play('5 quit')],
  ['deleted', logged(play(A_WINS), [{ type: 'deleted' }])],
  ['void', logged(play(A_WINS), [{ type: 'voided' }])],
])('a game that is %s does not count', (_why, view) => {
  expect(tally(view)).toEqual([]);
});

test('a draw is a game and nobody’s win', () => {
  const outcome = { places: [1, 1], scores: [40, 40] };
  expect(tally(logged(newGame(), [{ type: 'recorded', outcome }]))).toEqual([
    '1. a 0/1',
    '1. b 0/1',
  ]);
});

test('a person who was merged has one row', () => {
  const elsewhere = play(A_WINS, { sides: [['z'], ['b']] });
  expect(tally(play(A_WINS), elsewhere)).toEqual(['1. a 2/2', '2. b 0/2']);
});

test('namesakes have a row each', () => {
  const other = play(A_WINS, { sides: [['y'], ['b']] });
  expect(tally(play(A_WINS), other)).toEqual(['1. a 1/1', '1. y 1/1', '3. b 0/2']);
});
