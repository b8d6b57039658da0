import { expect, test } from 'vitest';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { decide, logged, newGame, playOn, rulesFor } from '../../support/molkky.ts';

function withEntries(count) {
  const view = newGame();
  return logged(view, Array(count).fill(decide(view, 'K:A').value[0]));
}

const opens = (view) => parseMatch(withFormatVersion(view.match), rulesFor).ok;

test('a match takes 5,000 entries and no more', () => {
  const full = playOn(withEntries(4_999), '5');
  expect(decide(full, '5')).toEqual({ ok: false, code: 'tooManyEntries' });
  expect(opens(full)).toBe(true);
  expect(opens(withEntries(5_001))).toBe(false);
});

test('undo, redo and edits do not count as entries', () => {
  const view = playOn(withEntries(4_999), '5 U R U 7 #5000=9');
  expect(view.outcome.scores).toEqual([9, 0]);
  expect(opens(view)).toBe(true);
});

test('a set’s clock can run out in a match that is full', () => {
  const full = playOn(withEntries(5_000), 'clock U 5');
  expect(opens(full)).toBe(true);
  expect(decide(full, '5')).toEqual({ ok: false, code: 'tooManyEntries' });
});

test.each([
  [1, false],
  [2, true],
  [24, true],
  [25, false],
])('a match of %i sides opens: %s', (players, expected) => {
  expect(opens(newGame({ players }))).toBe(expected);
});

test.each([
  ['abcdef', true],
  ['abcdefg', false],
])('a side of the players %s opens: %s', (ids, expected) => {
  expect(opens(newGame({ sides: [[...ids], ['z']] }))).toBe(expected);
});
