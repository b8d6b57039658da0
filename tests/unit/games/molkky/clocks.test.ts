import { expect, test } from 'vitest';
import { timeSince } from '../../../../src/domain/core/clock.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { setDeadline } from '../../../../src/games/molkky/rules/turns.ts';
import { decide, fiftyTo, play, playOn, reading } from '../../support/molkky.ts';

const options = { ...PRESETS.competition, minuteLimit: 5 };

/** The seconds left in the set, this long after the last event. */
const leftAfter = ({ state, clock, match }, seconds) =>
  setDeadline(state) - clock.time - timeSince(clock, match.events.at(-1).at + seconds);

test.each([
  ['time runs from the start', '5 5', 30, 250],
  ['a pause stops it', '5 pause', 999, 280],
  ['it goes on from where it was paused', '5 pause +999 pause', 30, 250],
  ['a throw ends a pause', '5 pause +999 5', 30, 250],
  ['undo passes over a pause, and keeps it', '5 pause +999 pause U', 0, 270],
  ['each set has its own time', `${fiftyTo(8)} +999 next 5`, 0, 290],
  ['a device clock that is set back gives no time back', '5', -999, 290],
])('%s', (_rule, line, later, left) => {
  expect(leftAfter(play(line, { options }), later)).toBe(left);
});

test('when the minutes are up, the round is finished', () => {
  const view = play('5 clock 9', { players: 3, options: { minuteLimit: 5 } });
  expect(reading(view)).toMatchObject({ status: 'playing', turn: 'C' });
  expect(reading(playOn(view, '7'))).toMatchObject({ winner: 'B', scores: [5, 9, 7] });
});

const timed = { options: { minuteLimit: 5 } };

test.each([
  ['the times of the throws end no set', '5 +9999 6 7 8 9', { status: 'playing', turn: 'B' }],
  ['between rounds, the next round is the last', '5 6 clock 7', { status: 'playing' }],
  ['and the set ends with it', '5 6 clock 7 1', { winner: 'A' }],
  ['Undo passes over it, and takes a throw', '5 6 clock U', { scores: [5, 0], turn: 'B' }],
  ['a throw entered again leaves the last round', '5 6 clock U 9', { turn: 'A' }],
  ['which is still the last', '5 6 clock U 9 1 1', { winner: 'B', scores: [6, 10] }],
  ['also after undoing more', '5 6 clock 7 1 U U U U 2 3 4', { turn: 'B' }],
  ['it does not end Redo', '5 6 7 U clock R', { scores: [12, 6], turn: 'B' }],
  ['redone throws still finish their round', '5 6 7 U U clock R R 1', { winner: 'A' }],
  ['an edit that ends the game sooner lists no clock', '0 1 0 1 1 clock #5=0', { struck: [] }],
])('when a set’s clock runs out: %s', (_rule, line, expected) => {
  expect(reading(play(line, timed))).toMatchObject(expected);
});

test('a side that has just gone out can stay in after the clock has run out', () => {
  const view = play('0 1 1 0 1 1 0 clock stay:A 1 1', { ...timed, players: 3 });
  expect(reading(view)).toMatchObject({ status: 'finished', out: '' });
});

test('a set that is started again has its time again', () => {
  const view = play(`${fiftyTo(8)} next clock U next 5 6 7`, { options });
  expect(reading(view)).toMatchObject({ status: 'playing', struck: [] });
});

test('the clock running out cannot be edited away', () => {
  expect(decide(play('5 clock', timed), '#2=x')).toMatchObject({ code: 'notCorrectable' });
});

test('an edit made after the time is up strikes out no throw that was in time', () => {
  expect(reading(play('5 6 7 +999 clock #1=4', { options }))).toMatchObject({
    struck: [],
    turn: 'B',
  });
});

test('the throw clock only warns', () => {
  expect(reading(play('+120 9', { options: PRESETS.competition })).scores).toEqual([9, 0]);
});
