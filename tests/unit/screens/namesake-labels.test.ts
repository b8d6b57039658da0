import { expect, test, vi } from 'vitest';
import { initials } from '../../../src/domain/core/names.ts';
import { namesakeLabels } from '../../../src/screens/match/namesakes.ts';
import { withEvents } from '../support/club.ts';
import { byId, player } from '../support/players.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

const anna = (id, ...changes) => withEvents(id, { type: 'renamed', name: 'Anna' }, ...changes);
const KNOWN = byId(
  anna('a'),
  anna('b'),
  anna('c'),
  anna('d', { type: 'deleted' }),
  anna('e', { type: 'merged', into: 'a' }),
  player('x', 'Ben'),
);

test.each([
  ['one Anna needs no number', ['ax', 'xa'], []],
  ['two have the numbers that the club gives them', ['ax', 'cx'], ['Anna (1)', 'Anna (3)']],
  ['so have two in one game', ['bc'], ['Anna (2)', 'Anna (3)']],
  ['two records of one person are no namesakes', ['ax', 'ex'], []],
  ['a deleted one is called that', ['dx', 'bx'], ['Anna (deleted)', 'Anna (2)']],
])('in a day’s games, %s', (_, games, labels) => {
  const setups = games.map((ids) => ({ sides: [...ids].map((id) => [id]) }));
  expect([...namesakeLabels(setups, KNOWN).values()]).toEqual(labels);
});

test('an avatar shows the number', () => {
  expect(initials('Anna (2)')).toBe('A2');
});
