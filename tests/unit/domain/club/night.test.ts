import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planNight, playersNeeded, remainingSides } from '../../../../src/domain/club/night.ts';
import { seeded } from '../../../support/days.ts';
import { clubOf, PAIRS, SINGLES, withEvents } from '../../support/club.ts';

const entrants = (ratings) => ratings.map((rating, id) => ({ id: `p${id}`, rating }));
const equals = (count) => entrants(Array(count).fill(1000));
const total = (players) => players.reduce((sum, { rating }) => sum + rating, 0);

test.each([
  [7, 2, 1, SINGLES, ['111', '1111'], 0],
  [7, 1, 2, SINGLES, ['223'], 0],
  [9, 2, 2, PAIRS, ['22', '22'], 1],
  [26, 1, 1, SINGLES, ['1'.repeat(24)], 2],
])('%i players in %i games, %i a side', (count, games, teamSize, shape, sizes, resting) => {
  const { value } = planNight(equals(count), { games, teamSize }, shape, seeded(1));
  const sizesOf = (sides) =>
    sides
      .map((side) => side.length)
      .sort()
      .join('');
  expect(value.games.map(sizesOf).sort()).toEqual(sizes);
  expect(value.resting).toHaveLength(resting);
});

test('balanced pairs put the best with the weakest', () => {
  const options = { games: 1, teamSize: 2, balanced: true };
  const { value } = planNight(entrants([1200, 1100, 900, 800]), options, PAIRS, seeded(1));
  expect(value.games[0].map(total)).toEqual([2000, 2000]);
});

test('everybody has one seat or rests, in games that the rules can hold', () => {
  const ratings = fc.array(fc.integer({ min: 600, max: 1400 }), { maxLength: 40, size: 'max' });
  const options = fc.record({
    games: fc.integer({ min: 1, max: 4 }),
    teamSize: fc.integer({ min: 1, max: 6 }),
    balanced: fc.boolean(),
  });
  fc.assert(
    fc.property(ratings, options, fc.constantFrom(SINGLES, PAIRS), (all, asked, shape) => {
      const wanted = shape === PAIRS ? { ...asked, teamSize: 2 } : asked;
      const plan = planNight(entrants(all), wanted, shape, seeded(all.length));
      expect(plan.ok).toBe(all.length >= playersNeeded(wanted, shape));
      if (!plan.ok) return;
      const { games, resting } = plan.value;
      const ids = (players) => players.map(({ id }) => id).sort();
      expect(ids([...games.flat(2), ...resting])).toEqual(ids(entrants(all)));
      const isWithin =
        ({ min, max }) =>
        ({ length }) =>
          length >= min && length <= max;
      expect(games.filter(isWithin(shape.sides))).toHaveLength(wanted.games);
      expect(games.flat().every(isWithin(shape.players))).toBe(true);
    }),
  );
});

test.each([
  ['deleted', { type: 'deleted' }, SINGLES, 'ac d', true],
  ['archived', { type: 'archived' }, SINGLES, 'ac d', true],
  ['merged into somebody else', { type: 'merged', into: 'e' }, PAIRS, 'ac ed', true],
  ['merged into an opponent', { type: 'merged', into: 'a' }, SINGLES, 'ac d', true],
  ['deleted from a game of pairs', { type: 'deleted' }, PAIRS, 'ac d', false],
])('a drawn player who is %s', (_, change, shape, expected, isPlayable) => {
  const club = clubOf('', { players: [withEvents('b', change)] });
  const { sides, playable } = remainingSides(club, [[...'ac'], [...'bd']], shape);
  expect(sides.map((side) => side.map(({ id }) => id).join('')).join(' ')).toBe(expected);
  expect(playable).toBe(isPlayable);
});
