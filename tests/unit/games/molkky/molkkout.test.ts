import { expect, test } from 'vitest';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { decide, fiftyTo, letterOf, newGame, play, playOn, reading } from '../../support/molkky.ts';

const options = PRESETS.molkkout;
const toCome = ({ state }) => state.schedule.map(({ side }) => letterOf(side)).join('');

test.each([
  [[1, 1], 'ABBA'],
  [[2, 2], 'ABBAABBA'],
  [[4, 4], 'ABBAABBA'],
  [[3, 3], 'ABBAAB'],
  [[2, 3], 'ABBAABBA'],
  [[1, 1, 1], 'ABCCBAABCCBA'],
])('sides of %j throw %s', (teams, order) => {
  expect(toCome(newGame({ teams, options }))).toBe(order);
});

test('only what five pins can score is accepted', () => {
  const view = newGame({ options });
  const possible = [...Array(13).keys()].filter((points) => decide(view, String(points)).ok);
  expect(possible).toEqual([0, 2, 3, 4, 5, 6, 8, 10, 12]);
  expect(decide(view, '[6,7]')).toMatchObject({ code: 'notInMolkkout' });
  expect(reading(playOn(view, '[12,10]')).scores).toEqual([2, 0]);
});

test('the higher total wins; there is no target, and nobody goes out', () => {
  const view = play('12 0 0 12 12 0 0 12', { teams: [2, 2], options: { ...options, target: 30 } });
  expect(reading(view)).toMatchObject({ winner: 'A', scores: [48, 0], out: '' });
});

test('while tied, each player throws once more', () => {
  expect(toCome(play('6 6 4 4', { options }))).toBe('AB');
  expect(reading(play('6 6 4 4 8 8 10 2', { options })).winner).toBe('B');
  expect(toCome(play('0 0 0 0 0 0 0 0', { teams: [2, 2], options }))).toBe('ABBA');
});

test('it breaks a tied match, whose points stay as they were', () => {
  const tied = play(`${fiftyTo(30)} next ${fiftyTo(30)}`, { options: PRESETS['two-sets'] });
  expect(tied.status).toBe('playing');
  expect(reading(playOn(tied, 'next 6 12 0 4'))).toMatchObject({ winner: 'B', scores: [80, 80] });
});

test('only the tied leaders take part', () => {
  const view = play('9 3 9 next', { players: 3, options: { roundLimit: 1, tieBreak: true } });
  expect(toCome(view)).toBe('ACCA');
  expect(reading(playOn(view, '0 0 2 0')).places).toEqual([2, 3, 1]);
});
