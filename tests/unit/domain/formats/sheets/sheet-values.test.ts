import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  inferOrder,
  makeDate,
  makeMoment,
  momentOf,
  parseDate,
} from '../../../../../src/domain/formats/sheets/dates.ts';
import { NearNames } from '../../../../../src/domain/formats/sheets/import/near-names.ts';
import { parseCount, parseRating } from '../../../../../src/domain/formats/sheets/numbers.ts';
import { finish } from '../../../support/sheets.ts';

test.each([
  ...['10', '10,0', '10.00', ' 10 ', '+10', '１０', '010', '1.0E+01', "'10"].map((text) => [
    text,
    10,
  ]),
  ['1 200', 1200],
  ['1,200', 1200],
  ...['', 'ten', '10,5', '-1', '1,000', '2001', '1 0', '0x10', '10%'].map((text) => [text, null]),
])('the count %j is %j', (text, value) => {
  expect(parseCount(text, { min: 0, max: 2000 })).toBe(value);
});

test.each([
  ['1016,5', 1017],
  ['1,000', 1000],
  ['1.016,4', 1016],
  ['1\u202f016,4', 1016],
  ['9999', null],
])('the rating %j is %j', (text, value) => {
  expect(parseRating(text, { min: 0, max: 5000 })).toBe(value);
});

const utc = () => 0;
const read = (text, order = 'dmy') => {
  const date = parseDate(text, order);
  return date && makeMoment(momentOf(date, utc), utc).join(' ');
};

test.each([
  '2026-06-14',
  '2026/6/14',
  '2026.06.14',
  '20260614',
  '2026年6月14日',
  '２０２６／６／１４(日)',
  '14.6.2026',
  '14. 6. 2026',
  '14/06/26',
  '14-Jun-26',
  'June 14, 2026',
  'Sunday, 14th of June 2026',
  'dim. 14 juin 2026',
  'su 14. kesäkuuta 2026',
  '46187',
  '2026-06-14 00:00:00',
])('%j is 14 June', (text) => {
  expect(read(text)).toBe('2026-06-14 12:00:00');
});

test.each([
  '2026-06-14T18:30:00',
  '2026-06-14T21:30:00.000+03:00',
  '2026-06-14 18:30Z',
  '14.6.2026 klo 18.30',
  '14.6.2026 18.30.00',
  '14/06/2026 à 18h30',
  '14 Jun 2026, 6:30 PM',
  '2026年6月14日 18時30分',
  '46187,7708333333',
])('%j is half past six', (text) => {
  expect(read(text)).toBe('2026-06-14 18:30:00');
});

test.each([
  '31/02/2026',
  '2026-13-01',
  '14/06',
  '14 Jux 2026',
  '1969-12-31',
  '2026-06-14 25:00',
  '7',
  'soon',
  '1.6.202',
])('%j is no date', (text) => {
  expect(read(text)).toBeNull();
});

test.each([
  [['03/04/2026', '14/06/2026'], 'dmy'],
  [['03/04/2026', '06/14/2026', 'soon'], 'mdy'],
  [['04/04/2026', '2026-03-04', '3 Apr 2026'], 'dmy'],
  [
    ['2026-06-14', '03/04/2026'],
    ['2026-04-03', '2026-03-04'],
  ],
  [
    ['14/06/2026', '06/14/2026', '3.4.2026'],
    ['2026-04-03', '2026-03-04'],
  ],
  [['14/06/2026', '06/14/2026'], 'dmy'],
])('the order of %j', (texts, expected) => {
  const found = finish(inferOrder(texts, ['dmy', 'mdy']));
  expect(found.days?.map(([, day]) => makeDate(day)) ?? found).toEqual(expected);
});

test('a moment comes back, also from the hour that summer time repeats', () => {
  const change = Date.parse('2026-10-25T01:00:00Z') / 1000;
  const helsinki = (at) => (at < change ? 10_800 : 7_200);
  fc.assert(
    fc.property(fc.integer({ min: change - 9_000, max: change + 9_000 }), (at) => {
      expect(momentOf(parseDate(makeMoment(at, helsinki).join(' '), 'dmy'), helsinki)).toBe(at);
    }),
  );
});

test.each([
  ['Chloé', 'Chloe', true],
  ['Müller', 'Mueller', true],
  ['Aino Virtanen', 'Virtanen, Aino', true],
  ['Aino Virtanen', 'Virtanen Aino', true],
  ['Aino Virtanen', 'Virtannen, Aino', true],
  ['Aino Virtanen', 'Aino Vitranen', true],
  ['Jean-Luc', 'Jean Luc', true],
  ['John', 'Jon', true],
  ['田中 太郎', '田中太郎', true],
  ['Player 01', 'Player 02', false],
  ['Player 1', 'Player 11', false],
  ['Ben', 'Ken', false],
  ['Aino', 'Anna', false],
])('%s and %s are near: %s', (known, written, near) => {
  const names = new NearNames();
  names.add(known, known);
  expect(names.find(written)).toEqual(near ? [known] : []);
});
