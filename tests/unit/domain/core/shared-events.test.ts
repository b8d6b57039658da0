import { expect, test } from 'vitest';
import { comparePlayOrder } from '../../../../src/domain/core/fold.ts';
import { decide, logged, newGame, play, playOn, reading, START } from '../../support/molkky.ts';

const OVER = { ok: false, code: 'over' };

test('a recorded result finishes a match with no throws', () => {
  const outcome = {
    places: [2, 1],
    scores: [81, 100],
    sets: [
      [31, 50],
      [50, 50],
    ],
  };
  const view = logged(newGame(), [{ type: 'recorded', outcome }]);
  expect(view).toMatchObject({ status: 'finished', outcome, steps: [] });
  expect(decide(view, '5')).toEqual(OVER);
});

test('a second recorded result replaces the first, until it is undone', () => {
  const result = (places) => ({ type: 'recorded', outcome: { places, scores: [0, 0] } });
  const view = logged(newGame(), [result([1, 2]), result([2, 1])]);
  expect([reading(view).winner, reading(playOn(view, 'U')).winner]).toEqual(['B', 'A']);
});

test.each([
  [[0], [3, 1, 2]],
  [[2], [1, 2, 3]],
  [
    [0, 1],
    [2, 2, 1],
  ],
])('when the sides %j forfeit at 9, 5, 1, the places are %j', (sides, places) => {
  const view = logged(play('9 5 1', { players: 3 }), [{ type: 'forfeited', sides }]);
  expect(reading(view)).toMatchObject({ status: 'finished', scores: [9, 5, 1], places });
  expect(playOn(view, 'U').status).toBe('playing');
});

test('an abandoned game keeps its scores and takes no throw', () => {
  const view = play('9 5 quit');
  expect(reading(view)).toMatchObject({ status: 'abandoned', scores: [9, 5] });
  expect(decide(view, '5')).toEqual(OVER);
});

test('amendments add up, and leave the throws and the first event alone', () => {
  const before = play('9 5');
  const view = logged(before, [
    { type: 'amended', setup: { rated: false, playedAt: 1 } },
    { type: 'amended', setup: { sides: [['x'], ['b']], playedAt: 2 } },
  ]);
  expect(view.setup).toEqual({ ...before.setup, rated: false, playedAt: 2, sides: [['x'], ['b']] });
  expect(view.outcome).toEqual(before.outcome);
  expect(view.match.events[0].setup).toEqual(newGame().setup);
});

test('undo passes over an amendment', () => {
  const view = playOn(logged(play('9'), [{ type: 'amended', setup: { rated: false } }]), 'U');
  expect(view).toMatchObject({ setup: { rated: false }, steps: [] });
});

test('a deleted game takes no throw until it is restored', () => {
  const deleted = logged(play('9'), [{ type: 'deleted' }]);
  expect(decide(deleted, '5')).toEqual(OVER);
  expect(playOn(logged(deleted, [{ type: 'restored' }]), '5').outcome.scores).toEqual([9, 5]);
});

test('matches are ordered by time, then sequence number, then id', () => {
  const views = [
    newGame({ id: 'a', playedAt: START + 1 }),
    newGame({ id: 'b', sequence: 1 }),
    newGame({ id: 'd' }),
    newGame({ id: 'c' }),
  ];
  expect(views.sort(comparePlayOrder).map(({ id }) => id)).toEqual(['c', 'd', 'b', 'a']);
});
