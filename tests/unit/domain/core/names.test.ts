import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkName,
  cleanName,
  initials,
  listedNames,
  nameKey,
  splitAtDifference,
} from '../../../../src/domain/core/names.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['  Anna \t Maria\n', 'Anna Maria'],
  ['Anna\u00a0Maria', 'Anna Maria'],
  ['Chloe\u0301', 'Chlo\u00e9'],
  ['A\u200bnna\u202e\u0007', 'Anna'],
  ['<b>Ben</b>', '<b>Ben</b>'],
  [FAMILY, FAMILY],
])('%j is kept as %j', (typed, value) => {
  expect(checkName(typed, [])).toEqual({ ok: true, value });
});

test.each(['', '   ', '\u200b', '\u200d\ufe0f', '\u3164'])('%j is empty', (typed) => {
  expect(checkName(typed, [])).toEqual({ ok: false, code: 'empty' });
});

test.each([
  ['anna ', 'Anna'],
  ['anna  maria', 'Anna Maria'],
  ['CHLOE\u0301', 'Chlo\u00e9'],
  ['STRAUSS', 'Strauß'],
  ['STRAUẞ', 'Strauß'],
  ['νίκοσ', 'Νίκος'],
])('%j duplicates %j', (typed, taken) => {
  expect(checkName(typed, ['Ben', taken])).toEqual({ ok: false, code: 'duplicate' });
});

test.each([
  ['Chloe', 'Chloé'],
  ['Sıla', 'Sila'],
  ['AnnaMaria', 'Anna Maria'],
])('%j is not %j', (typed, taken) => {
  expect(checkName(typed, [taken]).ok).toBe(true);
});

test.each(['a', 'e\u0301', '🇫🇮', FAMILY, '語'])('a name holds 40 of %s, not 41', (character) => {
  expect(checkName(character.repeat(40), []).ok).toBe(true);
  expect(checkName(character.repeat(41), [])).toEqual({ ok: false, code: 'tooLong' });
});

test('one character under a heap of marks is too long', () => {
  expect(checkName(`x${'\u0301'.repeat(2_000)}`, [])).toEqual({ ok: false, code: 'tooLong' });
});

test('cleaning twice changes nothing, and the Unicode form never changes a key', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (typed) => {
      expect(cleanName(cleanName(typed))).toBe(cleanName(typed));
      expect(nameKey(typed.normalize('NFD'))).toBe(nameKey(typed));
    }),
  );
});

test.each([
  ['Aino', 'Ai'],
  ['Anna Maria Berg', 'AB'],
  ['大輔', '大'],
  [`${FAMILY}s`, FAMILY],
])('the initials of %s are %s', (name, expected) => {
  expect(initials(name)).toBe(expected);
});

test.each([
  ['Ann, Bob,Cy', ['Ann', 'Bob', 'Cy']],
  ['Ann; Bob,', ['Ann', 'Bob']],
  ['花子、太郎', ['花子', '太郎']],
  ['Ann,', []],
  ['Ann Bob', []],
])('“%s” lists %j', (typed, names) => {
  expect(listedNames(typed)).toEqual(names);
});

test.each([
  ['Alexandra', ['Alexander', 'Alexis'], ['Alexand', 'ra']],
  ['Anna (2)', ['Anna (1)'], ['Anna (', '2)']],
  ['Annabel', ['Ann'], ['Ann', 'abel']],
  ['Ann', ['Annabel'], null],
  ['Aino', ['Aili'], null],
])('%s beside %j is cut as %j', (name, others, parts) => {
  expect(splitAtDifference(name, [name, ...others])).toEqual(parts);
});
