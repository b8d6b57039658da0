import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  finalForecast,
  longOdds,
  percentagesOf,
  turningMove,
} from '../../../../src/domain/core/chance-line.ts';
import { play } from '../../support/molkky.ts';

const shown = (wins, draw = 0) =>
  percentagesOf({ wins, draw })
    .map(({ whole, isNearly }) => (isNearly ? `~${whole}` : whole))
    .join(' ');

test.each([
  [[1, 0], 0, '100 0 0'],
  [[0.9999, 0.0001], 0, '~100 ~0 0'],
  [[1 / 3, 1 / 3, 1 / 3], 0, '34 33 33 0'],
  [[0.29, 0.57], 0.14, '29 57 14'],
])('%j and a draw of %d are shown as %s', (wins, draw, figures) => {
  expect(shown(wins, draw)).toBe(figures);
});

test('the shown figures add up to 100, each within a point, and nothing stays nothing', () => {
  const weights = fc.array(fc.nat(1_000), { minLength: 3, maxLength: 25 });
  fc.assert(
    fc.property(
      weights.filter((all) => sum(all) > 0),
      (all) => {
        const shares = all.map((weight) => weight / sum(all));
        const figures = percentagesOf({ wins: shares.slice(0, -1), draw: shares.at(-1) });
        expect(sum(figures.map(({ whole }) => whole))).toBe(100);
        figures.forEach(({ whole }, at) => {
          expect(Math.abs(whole - 100 * shares[at])).toBeLessThan(shares[at] === 0 ? 1e-9 : 1);
        });
      },
    ),
  );
});

const TO_12 = { options: { target: 12, fallback: 6 } };
const lineOf = (chances) => chances.map((first) => ({ wins: [first, 1 - first], draw: 0 }));

test('a forfeit is as certain as a win, and an abandoned game is not', () => {
  expect(finalForecast(play('12 forfeit:A'))).toEqual({ wins: [0, 1], draw: 0 });
  expect(finalForecast(play('12 quit'))).toBeNull();
});

test.each([
  ['the greatest rise', [0.5, 0.4, 0.7, 0.75, 0.6, 1], 2],
  ['the last throw, for an outsider', [0.5, 0.4, 0.45, 0.4, 0.3, 1], 5],
  ['none, where the favourite only slipped', [0.9, 0.8, 0.8, 0.7, 0.6, 1], undefined],
])('the turning throw is %s', (_, chances, position) => {
  expect(turningMove(play('1 1 1 1 10', TO_12), lineOf(chances))?.position).toBe(position);
});

test.each([
  ['from long odds', '1 1 11', [0.5, 0.2, 0.1, 1], { winner: 0, position: 2 }],
  ['from fair odds', '1 1 11', [0.5, 0.2, 0.3, 1], null],
  ['after a skipped turn', '1 skip 11', [0.5, 0.2, 0.1, 1], null],
  ['by a forfeit', '1 1 1 forfeit:B', [0.5, 0.2, 0.1, 1], null],
  ['that is undone', '1 1 11 U', [0.5, 0.2, 0.1], null],
])('the highlight of a win %s', (_, throws, chances, told) => {
  expect(longOdds(play(throws, TO_12), lineOf(chances))).toEqual(told);
});
