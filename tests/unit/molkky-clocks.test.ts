import { expect, test } from 'vitest';
import { playTime } from '../../src/core/clock.ts';
import { PRESETS } from '../../src/games/molkky/rules/presets.ts';
import { secondsLeft } from '../../src/games/molkky/rules/turns.ts';
import { fiftyTo, play, playOn, reading } from './support/molkky.ts';

const options = { ...PRESETS.competition, minuteLimit: 5 };

/** The seconds left in the set, this long after the last event. */
const leftAfter = ({ state, clock, match }, seconds) =>
  secondsLeft(state, playTime(clock, match.events.at(-1).at + seconds));

test.each([
  ['time runs from the start', '5 5', 30, 250],
  ['a pause stops it', '5 pause', 999, 280],
  ['it goes on from where it was paused', '5 pause +999 pause', 30, 250],
  ['a throw ends a pause', '5 pause +999 5', 30, 250],
  ['undo passes over a pause, and keeps it', '5 pause +999 pause U', 0, 270],
  ['each set has its own time', `${fiftyTo(8)} +999 next 5`, 0, 290],
  ['a device clock that is set back gives no more than the limit', '5', -999, 300],
])('%s', (_rule, line, later, left) => {
  expect(leftAfter(play(line, { options }), later)).toBe(left);
});

test('when the minutes are up, the round is finished', () => {
  const view = play('5 +300 9', { players: 3, options: { minuteLimit: 5 } });
  expect(reading(view)).toMatchObject({ status: 'playing', turn: 'C' });
  expect(reading(playOn(view, '7'))).toMatchObject({ winner: 'B', scores: [5, 9, 7] });
});

test('time spent paused does not end a set', () => {
  expect(play('5 pause +999 9', { options }).state.phase).toBe('throwing');
});

test('an edit made after the time is up strikes out no throw that was in time', () => {
  expect(reading(play('5 6 7 +999 #1=4', { options }))).toMatchObject({ struck: [], turn: 'B' });
});

test('the throw clock only warns', () => {
  expect(reading(play('+120 9', { options: PRESETS.competition })).scores).toEqual([9, 0]);
});
