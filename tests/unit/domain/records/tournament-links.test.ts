import { expect, test } from 'vitest';
import { appendToMatch, mergeRecord } from '../../../../src/domain/records/changes.ts';
import {
  hasOtherRules,
  linkedProblem,
  takeGame,
  takeReseated,
} from '../../../../src/domain/records/linked-result.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import { A_WINS, logged, play, START } from '../../support/molkky.ts';
import { accepted, making, Organiser } from '../../support/organiser.ts';
import { between } from '../../support/tournaments.ts';

/** From another phone. Its first side wins. */
const gameOf = (setup = {}, line = A_WINS) => play(line, { id: 'linked', ...setup });

const linked = ({ club, view }, game, fixture = between(view, 'a', 'b')) => ({
  club,
  view,
  fixture,
  game,
});

function take(phone, game) {
  phone.commit([mergeRecord('match', game.match), ...takeGame(linked(phone, game), making())]);
}

test('a game becomes its fixture’s result, whichever side threw first', () => {
  const phone = Organiser.of('singleElimination', 'a b');
  take(phone, gameOf({ sides: [['b'], ['a']] }));
  expect([phone.champion, phone.standing('linked')]).toEqual(['b', 'rated']);
});

test('it takes the place of a typed result, which no longer counts', () => {
  const phone = Organiser.of('singleElimination', 'a b');
  const [typed] = phone.type('a 10-50 b');
  take(phone, gameOf());
  expect([phone.champion, phone.standing(typed), phone.view.disputes]).toEqual([
    'a',
    'deleted',
    [],
  ]);
});

test('in an unrated tournament it is unrated', () => {
  const phone = Organiser.of('singleElimination', 'a b', { rated: false });
  take(phone, gameOf());
  expect(phone.standing('linked')).toBe('unrated');
});

test('one game cannot settle both meetings of a double round robin', () => {
  const phone = Organiser.of('roundRobin', 'a b', { legs: 2 });
  take(phone, gameOf());
  const problems = phone.view.fixtures.map((fixture) =>
    linkedProblem(linked(phone, gameOf(), fixture)),
  );
  expect(problems).toEqual([null, 'usedElsewhere']);
});

test.each([
  ['unfinished', gameOf({}, '12 1')],
  ['isVoid', logged(gameOf(), [{ type: 'voided' }])],
  ['level', gameOf({ options: { roundLimit: 1 } }, '5 5')],
])('a knockout refuses a game: %s', (problem, game) => {
  expect(linkedProblem(linked(Organiser.of('singleElimination', 'a b'), game))).toBe(problem);
});

test.each([
  [false, rules.defaultOptions],
  [true, { missLimit: null }],
  [true, { handicaps: [0, 20] }],
])('other rules: %s for %j', (differs, options) => {
  expect(hasOtherRules(linked(Organiser.of('roundRobin', 'a b'), gameOf({ options })))).toBe(
    differs,
  );
});

test.each([
  ['other names', [['red'], ['blue']]],
  [
    'sides of another size',
    [
      ['red', 'pink'],
      ['blue', 'teal'],
    ],
  ],
])(
  'a game with %s counts once, for the fixture’s players, also if its link is saved',
  (_, sides) => {
    const phone = Organiser.of('singleElimination', 'a b');
    const game = gameOf({ sides });
    phone.commit(accepted(takeReseated(linked(phone, game), [1, 0], false, making())));
    expect(phone.champion).toBe('b');
    phone.commit([mergeRecord('match', game.match)]);
    expect([phone.champion, phone.club.matches.length]).toEqual(['b', 1]);
  },
);

test('a game whose result was removed can be taken again', () => {
  const phone = Organiser.of('singleElimination', 'a b');
  take(phone, gameOf());
  phone.commit([appendToMatch('linked', [{ type: 'deleted' }], START)]);
  take(phone, phone.game('linked'));
  expect(phone.champion).toBe('a');
});
