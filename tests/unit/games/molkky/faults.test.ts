import { expect, test } from 'vitest';
import { enter } from '../../../../src/domain/core/commands.ts';
import { aOn, decide, play, reading } from '../../support/molkky.ts';

test.each([
  ['a foot fault is a miss', '5 1 F', { scores: [5, 1], misses: [1, 0], turn: 'B' }],
  ['a foot fault on 36 keeps the score', `${aOn(36)} F`, { scores: [36, 3] }],
  ['a foot fault on 37 falls to 25', `${aOn(37)} F`, { scores: [25, 4] }],
  ['a foot fault can be the third miss', '0 1 0 1 F', { out: 'A', winner: 'B' }],
  ['a late foot fault replaces the throw', `${aOn(41)} 5 #9=F`, { scores: [25, 4], turn: 'B' }],
  ['a late foot fault takes a win back', `${aOn(48)} 2 #9=F`, { status: 'playing', turn: 'B' }],
  ['out of turn on 36 keeps the score', `${aOn(36)} 0 T:A`, { scores: [36, 3] }],
  ['out of turn on 37 falls to 25', `${aOn(36)} 1 T:A`, { scores: [25, 3] }],
  ['out of turn uses no miss and no turn', '0 1 0 T:A', { misses: [2, 0], turn: 'B', out: '' }],
  ['a penalty sets the score to 25', `${aOn(30)} P:A`, { scores: [25, 3] }],
  ['a penalty can raise a low score', '3 P:A', { scores: [25, 0] }],
  ['a penalty can keep a low score', '3 K:A', { scores: [3, 0] }],
  ['a penalty uses no miss and no turn', '0 1 0 1 P:A', { misses: [2, 0], turn: 'A' }],
])('%s', (_rule, line, expected) => {
  expect(reading(play(line))).toMatchObject(expected);
});

test('the side that is due cannot be out of turn', () => {
  expect(decide(play('5'), 'T:B')).toEqual({ ok: false, code: 'sideIsDue' });
});

test.each(['T:A', 'P:A'])('%s is refused once A is out', (word) => {
  const view = play('0 5 5 0 5 5 0', { players: 3 });
  expect(decide(view, word)).toEqual({ ok: false, code: 'sideIsOut' });
});

const penalise = (reason) =>
  enter(play(''), { type: 'penalise', side: 0, keepScore: false, reason });

test('a reason is tidied, and a blank one is left out', () => {
  expect(penalise('  moved \n a pin ').value[0].entry.reason).toBe('moved a pin');
  expect(penalise('   ').value[0].entry).not.toHaveProperty('reason');
});

test('a reason has at most 120 characters', () => {
  expect(penalise('🎯'.repeat(120)).ok).toBe(true);
  expect(penalise('x'.repeat(121))).toEqual({ ok: false, code: 'reasonTooLong' });
});
