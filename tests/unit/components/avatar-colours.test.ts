import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withColours } from '../../../src/components/Avatar.tsx';

function closest(names) {
  const hues = withColours(names).map(({ hue }) => hue);
  const gaps = hues.flatMap((hue, at) => hues.slice(0, at).map((other) => Math.abs(hue - other)));
  return Math.min(...gaps.map((gap) => Math.min(gap, 360 - gap)));
}

test.each([
  [4, 60],
  [12, 30],
])('up to %i names are at least %i degrees apart', (maxLength, gap) => {
  const groups = fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 2, maxLength });
  fc.assert(
    fc.property(groups, (names) => {
      expect(closest(names)).toBeGreaterThanOrEqual(gap);
    }),
  );
});
