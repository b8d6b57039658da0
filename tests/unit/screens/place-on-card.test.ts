import { expect, test } from 'vitest';
import { placeOnCard } from '../../../src/screens/court/place-name.ts';

test.each([
  [null, 'Court 2'],
  [{ event: { game: 'molkky' } }, 'Court 2'],
  [{ event: { game: 'euchre' } }, 'Table 2'],
  [{ event: { game: 'euchre' }, place: 'Hearts' }, 'Hearts'],
])('a card’s phone with the brief %j is at %s', (brief, place) => {
  expect(placeOnCard(2, brief)).toBe(place);
});
