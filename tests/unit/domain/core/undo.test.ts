import { expect, test } from 'vitest';
import { A_WINS, decide, play, reading } from '../../support/molkky.ts';

test.each([
  ['undo takes the last throw back', '5 7 U', { scores: [5, 0], turn: 'B' }],
  ['undo goes back to the start', '5 7 3 U U U', { scores: [0, 0], turn: 'A' }],
  ['redo goes forward in order', '5 7 3 U U U R R', { scores: [5, 7], turn: 'A' }],
  ['a redone throw can be undone and redone', '5 U R U R', { scores: [5, 0] }],
  ['undo passes over what was undone', '5 7 U 2 U U', { scores: [0, 0] }],
  ['undo takes an edit back before a throw', '5 7 #1=9 U', { scores: [5, 7] }],
  ['undo steps through edits of one throw', '5 #1=6 #1=7 U', { scores: [6, 0] }],
  ['undo takes a penalty back', '5 P:A U', { scores: [5, 0], turn: 'B' }],
  ['undo reopens a won game', `${A_WINS} U`, { status: 'playing', scores: [48, 4], turn: 'A' }],
  ['redo wins it again', `${A_WINS} U R`, { winner: 'A' }],
  ['undo reopens an abandoned game', '5 quit U', { status: 'playing', scores: [5, 0] }],
])('%s', (_rule, line, expected) => {
  expect(reading(play(line))).toMatchObject(expected);
});

test('undoing a third miss puts the side back in, on two misses and on turn', () => {
  const view = play('0 5 5 0 5 5 0 U', { players: 3 });
  expect(reading(view)).toMatchObject({ out: '', misses: [2, 0, 0], turn: 'A' });
});

test.each([
  ['', 'U', 'nothingToUndo'],
  ['5 U', 'U', 'nothingToUndo'],
  ['5', 'R', 'nothingToRedo'],
  ['5 U R', 'R', 'nothingToRedo'],
  ['5 7 U 2', 'R', 'nothingToRedo'],
  ['5 7 U #1=6', 'R', 'nothingToRedo'],
])('after "%s", %s is refused', (line, word, code) => {
  expect(decide(play(line), word)).toEqual({ ok: false, code });
});

test('undo and redo add to the log and remove nothing', () => {
  expect(play('5 U R').match.events.slice(1)).toMatchObject([
    { type: 'entered' },
    { type: 'retracted', target: 1 },
    { type: 'retracted', target: 2 },
  ]);
});
