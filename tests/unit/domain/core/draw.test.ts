import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealTeams, drawTeams } from '../../../../src/domain/core/teams.ts';
import { seeded } from '../../../support/days.ts';

const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);

test('a draw seats everybody, evenly, and spreads the children', () => {
  const count = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      count(4, 14),
      count(2, 4),
      count(0, 14),
      fc.nat(),
      fc.boolean(),
      (size, teams, children, seed, even) => {
        const ids = Array.from({ length: size }, (_, id) => `${id}`);
        const apart = ids.slice(0, children);
        const strength = even ? (id) => 1000 + 10 * Number(id) : undefined;
        const drawn = drawTeams(dealTeams(ids, teams, []), seeded(seed), { apart, strength });
        expect(drawn.flatMap(({ players }) => players).sort()).toEqual(ids.toSorted());
        expect(spread(drawn.map(({ players }) => players.length))).toBeLessThan(2);
        expect(
          spread(drawn.map(({ players }) => players.filter((id) => apart.includes(id)).length)),
        ).toBeLessThan(2);
      },
    ),
  );
});

test.each([
  ['the strongest gets the weakest', [], ['ad', 'bc']],
  ['a child gets the strongest', ['b'], ['ab', 'cd']],
])('in an even draw %s', (_, apart, pairs) => {
  const strength = (id) => ({ a: 1200, b: 1100, c: 1000, d: 900 })[id];
  const drawn = drawTeams(dealTeams([...'abcd'], 2, []), seeded(1), { apart, strength });
  expect(drawn.map(({ players }) => players.toSorted().join('')).sort()).toEqual(pairs);
});
