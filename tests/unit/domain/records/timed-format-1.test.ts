import { expect, test } from 'vitest';
import { foldMatch } from '../../../../src/domain/core/fold.ts';
import * as kocurme from '../../support/kocurme.ts';
import { fiftyTo, logged, play, reading } from '../../support/molkky.ts';

// The notation logs no time-out unless it is told to, just as format 1 did.
function migrated({ rules, match }) {
  const events = rules.fromFormat1(match.events);
  match.events.forEach((_, length) => {
    const start = rules.fromFormat1(match.events.slice(0, length + 1));
    expect(events.slice(0, start.length)).toEqual(start);
  });
  const view = foldMatch(rules, { ...match, events });
  expect(view.history.sound).toBe(true);
  return view;
}

const timed = { options: { minuteLimit: 5 } };

test.each([
  ['a set within its time', '5 6 7 8', { status: 'playing' }],
  ['a round that ends late', '5 +300 9', { winner: 'B', scores: [5, 9] }],
  ['a round that begins late', '5 6 +300 7', { status: 'playing', turn: 'B' }],
  ['time spent paused', '5 pause +999 9', { status: 'playing' }],
  ['a throw entered again too late', '5 6 +300 7 U U 9', { winner: 'B', scores: [5, 9] }],
  ['a throw in time that is redone late', '5 6 +300 7 U U R', { status: 'playing', turn: 'A' }],
  ['an edit after the time ran out', '5 6 +300 7 1 #3=1', { winner: 'B', scores: [6, 7] }],
  ['an edit that is undone', '5 6 +300 7 1 #3=1 U', { winner: 'A', scores: [12, 7] }],
  ['a device clock put forward and back', '+9999 5 +-9999 6 7 8', { status: 'playing' }],
])('Mölkky of format 1 keeps its outcome: %s', (_what, line, expected) => {
  expect(reading(migrated(play(line, timed)))).toMatchObject({ ...expected, struck: [] });
});

test('each set of format 1 is timed from its own start', () => {
  const options = { minuteLimit: 5, match: { type: 'points', sets: 2 } };
  const line = `${fiftyTo(8)} +999 next 1 2`;
  expect(migrated(play(line, { options })).status).toBe('playing');
  expect(migrated(play(`${line} +300 3 4`, { options })).status).toBe('finished');
});

test('a round that format 1 cut short stays as it was played', () => {
  const view = play('0 10 8 0 10 8 0', { players: 3 });
  const called = logged(view, [{ type: 'entered', entry: { type: 'timeCalled', set: 0 } }]);
  expect(reading(migrated(called))).toMatchObject({ winner: 'B', scores: [0, 20, 16] });
});

test.each([
  ['a move just in time', '+59 0', null, 1],
  ['a late move', '+60 0', 0, 0],
  ['a late move after a pause', '+30 0 pause +999 pause +60 7', 1, 1],
  ['time used over two moves', '+40 0 7 +25 1', 0, 2],
  ['a late move that is undone', '+60 0 U 1', null, 1],
])('Köçürme of format 1 keeps its outcome: %s', (_what, line, loser, moves) => {
  const options = { clock: { minutes: 1, increment: 5 } };
  const loss = loser === null ? null : { side: loser, by: 'timedOut' };
  expect(migrated(kocurme.play(line, { options })).state).toMatchObject({ loss, moves });
});
