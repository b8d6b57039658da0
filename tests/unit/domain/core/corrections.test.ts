import { expect, test } from 'vitest';
import { planCorrection } from '../../../../src/domain/core/corrections.ts';
import { durationOf } from '../../../../src/domain/core/fold.ts';
import { A_WINS, aOn, decide, play, playOn, reading } from '../../support/molkky.ts';

test.each([
  ['on 48, a 1 changed to 3 gives 25', 2, `${aOn(48)} 1 #9=3`, { scores: [25, 4] }],
  ['later totals follow', 2, '5 1 5 1 #1=12', { scores: [17, 2], turn: 'A' }],
  ['the latest edit stands', 2, '5 #1=6 #1=7', { scores: [7, 0] }],
  ['an edit replaces recorded pins', 2, '[3,4] #1=9', { scores: [9, 0] }],
  ['a penalty can be removed', 2, '5 P:A 1 #2=x', { scores: [5, 1], struck: [2] }],
  ['removing a throw hands no other over', 2, '1 2 3 4 #2=x', { scores: [4, 4], turn: 'A' }],
  ['an edit can reopen a game', 2, `${A_WINS} #1=11`, { status: 'playing', turn: 'B' }],
  [
    'an earlier win strikes out what follows',
    2,
    `${aOn(48)} 1 7 0 #9=2`,
    { winner: 'A', scores: [50, 4], struck: [10, 11] },
  ],
  [
    'an earlier third miss ends the game at throw five',
    2,
    '1 0 0 0 0 0 #1=0',
    { winner: 'B', out: 'A', misses: [3, 2], struck: [6] },
  ],
  [
    'a side put out loses only its own later throws',
    3,
    '1 2 3 0 2 3 0 2 3 9 2 3 #1=0',
    { scores: [0, 8, 12], out: 'A', struck: [10], turn: 'B' },
  ],
  [
    'a side brought back in waits for its place',
    3,
    '0 5 5 0 5 5 0 5 5 5 #4=2',
    { scores: [2, 20, 15], out: '', misses: [1, 0, 0], turn: 'C' },
  ],
  ['a side brought back in then throws', 3, '0 5 5 0 5 5 0 5 5 5 #4=2 5', { turn: 'A' }],
  ['undo restores struck throws', 2, '1 0 0 0 0 0 #1=0 U', { winner: 'A', struck: [] }],
  ['redo strikes them again', 2, '1 0 0 0 0 0 #1=0 U R', { winner: 'B', struck: [6] }],
  [
    'editing back does not restore them',
    2,
    '1 0 0 0 0 0 #1=0 #1=1',
    { status: 'playing', turn: 'B', struck: [6] },
  ],
])('%s', (_rule, players, line, expected) => {
  expect(reading(play(line, { players }))).toMatchObject(expected);
});

test.each([
  ['the same value', '5', '#1=5', 'unchanged'],
  ['an entry that does not exist', '5', '#2=1', 'notCorrectable'],
  ['a struck entry', '1 0 0 0 0 0 #1=0', '#6=4', 'notCorrectable'],
])('a correction to %s is refused', (_what, line, word, code) => {
  expect(decide(play(line), word)).toEqual({ ok: false, code });
});

test('the plan lists and previews what it would strike out', () => {
  const view = play('1 0 0 0 0 0');
  const [first] = view.steps;
  const plan = planCorrection(view, first.id, { ...first.entry, points: 0 }).value;
  expect(plan.correction.struck).toEqual([view.steps[5].id]);
  expect(reading(plan.preview)).toMatchObject({ winner: 'B', struck: [6] });
});

test('an edit that takes the win away can keep the result, and one Undo takes it back', () => {
  const before = play(A_WINS);
  const kept = playOn(before, '#1=11!');
  expect(kept).toMatchObject({ status: 'finished', outcome: before.outcome, rated: true });
  expect(kept.steps[0]).toMatchObject({ corrected: true, entry: { points: 11 } });
  expect(playOn(kept, '#2=3').outcome).toEqual(before.outcome);
  expect(playOn(kept, 'U')).toMatchObject({ forcedEnd: null, state: before.state });
  expect(decide(play('5'), '#1=6!')).toMatchObject({ ok: false });
});

test('only the edited entry is marked as corrected', () => {
  expect(play('1 2 3 #2=9').steps.map((step) => step.corrected)).toEqual([false, true, false]);
});

test('correcting a game does not lengthen it', () => {
  expect(durationOf(play(`${A_WINS} #2=5`))).toBe(90);
});
