import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarise } from '../../../../src/domain/club/summary.ts';
import { extendView, foldMatch } from '../../../../src/domain/core/fold.ts';
import { extendMatch } from '../../../../src/domain/core/merge.ts';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import {
  joinAlone,
  joinTeam,
  lowestScore,
} from '../../../../src/games/molkky/rules/come-and-go.ts';
import { playerFigures } from '../../../../src/games/molkky/rules/player-figures.ts';
import { sheetSets } from '../../../../src/games/molkky/rules/rounds.ts';
import {
  decide,
  logged,
  newGame,
  play,
  playOn,
  reading,
  rulesFor,
  START,
} from '../../support/molkky.ts';

const THREE = { players: 3 };
const A_OF_THREE_WINS = '12 12 1 12 12 1 12 12 1 12 12 1 2';

test.each([
  ['a newcomer throws last in this round', '5 join=0 6', {}, { turn: 'C', scores: [5, 6, 0] }],
  ['level with the last', '5 6 join=5 1 1 1', {}, { turn: 'A', scores: [6, 7, 6] }],
  ['Undo takes the newcomer out again', '5 join=0 U', {}, { scores: [5, 0] }],
  ['and Redo brings them back', '5 join=3 U R', {}, { scores: [5, 0, 3] }],
  ['somebody who sits out is passed over', '5 out:B', THREE, { turn: 'C', out: 'B' }],
  [
    'and comes back as they left',
    '5 0 7 out:B 1 1 1 in:B 1 1',
    THREE,
    { turn: 'B', misses: [0, 1, 0], out: '' },
  ],
  [
    'whoever goes out later is placed better',
    'out:A out:B in:A out:C',
    { players: 4 },
    { places: [1, 4, 3, 1] },
  ],
  [
    'a team plays on without one of its players',
    'out:A0 5',
    { teams: [2, 2] },
    { turn: 'B', out: '' },
  ],
  [
    'playing on starts after the winner',
    `${A_OF_THREE_WINS} on`,
    THREE,
    { status: 'playing', turn: 'B' },
  ],
  [
    'and ends with second place',
    `${A_OF_THREE_WINS} on 12 12 1 12 1 12 1 10`,
    THREE,
    { status: 'finished', places: [1, 3, 2] },
  ],
  [
    'a child’s misses never count',
    '0 1 0 1 0 1 0',
    { options: { neverOut: [[0], []] } },
    { out: '', misses: [0, 0] },
  ],
  [
    'but a team-mate’s do',
    '0 1 0 1 0 1 0 1 0',
    { teams: [2, 2], options: { neverOut: [[1], []] } },
    { out: 'A' },
  ],
])('%s', (_, line, setup, expected) => {
  expect(reading(play(line, setup))).toMatchObject(expected);
});

test.each([
  ['one of two sitting out', '5', 'out:B', {}],
  ['coming back without having sat out', 'retire:B', 'in:B', THREE],
  ['coming back after going out', '1 0 1 1 0 1 1 0', 'in:B', THREE],
  ['joining under a referee', '5', 'join=0', { options: { competition: true } }],
  ['joining on the target', '5', 'join=50', {}],
  ['a 25th side', '', 'join=0', { players: 24 }],
  ['playing on with one side left', '12 1 12 1 12 1 12 1 2', 'on', {}],
  ['playing on after an early finish', '5 stop', 'on', THREE],
])('%s is refused', (_, line, word, setup) => {
  expect(decide(play(line, setup), word).ok).toBe(false);
});

test.each([
  ['5 join=0', false],
  ['5 join=0 U', true],
  ['5 out:B in:B', false],
  [`${A_OF_THREE_WINS} on 2`, true],
  [`${A_OF_THREE_WINS} on stop`, true],
])('after %s, rated is %s', (line, rated) => {
  expect(play(line, THREE).rated).toBe(rated);
});

test('the Rated switch cannot rate a game that somebody joined', () => {
  expect(logged(play('5 join=0'), [{ type: 'amended', setup: { rated: true } }]).rated).toBe(false);
});

test('the last is the lowest of those who still play', () => {
  expect(lowestScore(play('9 1 7 out:B', THREE).state)).toBe(7);
});

test('a newcomer to a team throws after its others, and nobody is seated twice', () => {
  const view = play('5 5', { teams: [2, 2] });
  const joined = playOn(logged(view, joinTeam(view, 'new', 0).value), '1 1 1');
  expect(joined.steps.at(-1).entry).toMatchObject({ side: 0, player: 2 });
  expect(joined.rated).toBe(false);
  expect(joinTeam(joined, 'new', 1).code).toBe('playsAlready');
  expect(joinAlone(play('5'), 'a', 0).code).toBe('playsAlready');
});

test('a win from a late start is no record', () => {
  const { steps } = play('1 1 join=40 1 1 10');
  expect(playerFigures(steps, 2, 0)).toMatchObject({
    finishing: [{ needed: 10, points: 10 }],
    fewestToWin: null,
  });
});

test.each([
  ['a forgotten throw, moved along', '5 7 8 #2+6>', [13, 6, 7], 'B'],
  ['a forgotten throw, left', '5 7 8 #2+6', [5, 13, 8], 'A'],
  ['a stray throw, moved along', '5 5 6 7 #2=x>', [5, 6, 7], 'A'],
  ['a stray throw, left', '5 5 6 7 #2=x', [12, 0, 6], 'B'],
  ['one Undo for all of it', '5 7 8 #2+6> U', [5, 7, 8], 'A'],
  ['an inserted throw changed later', '5 7 8 #2+6> 1 #2=9', [13, 10, 7], 'C'],
  ['a penalty stays with its side', '5 7 P:C 8 #2+6>', [13, 6, 25], 'B'],
])('%s', (_, line, scores, turn) => {
  expect(reading(play(line, THREE))).toMatchObject({ scores, turn });
});

test('a forgotten throw that ends the game sooner strikes out the rest', () => {
  const view = play('12 1 12 1 12 1 12 1 1 1 #9+2>');
  expect(reading(view)).toMatchObject({ winner: 'A', struck: [10, 11] });
});

const position = fc.integer({ min: 1, max: 14 });
const points = fc.constantFrom(0, 0, 2, 6, 12, 12, 12);
const word = fc.oneof(
  { weight: 5, arbitrary: points.map(String) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      'U',
      'U',
      'U',
      'R',
      'on',
      'join=0',
      'join=20',
      'out:A',
      'in:A',
      'out:D',
      'in:D',
      'P:D',
    ),
  },
  fc
    .tuple(position, fc.constantFrom('+', '='), points, fc.constantFrom('', '>', '!'))
    .map((parts) => `#${parts.join('')}`),
  fc.tuple(position, fc.constantFrom('=x', '=x>')).map((parts) => `#${parts.join('')}`),
);

test('any mix of these folds alike step by step and whole, is stored whole, and has a result for each side', () => {
  const property = fc.property(fc.array(word, { minLength: 20, maxLength: 60 }), (words) => {
    let view = newGame({ ...THREE, options: { target: 26, fallback: 13 } });
    for (const one of words) {
      const decision = decide(view, one);
      if (!decision.ok) continue;
      const events = decision.value.map((change) => ({ ...change, at: START }));
      const stored = extendMatch(view.match, events, rulesFor);
      view = extendView(view, events);
      expect(stored).toEqual(view.match);
      const { sides, places, scores } = summarise(view);
      expect([places.length, scores.length]).toEqual([sides.length, sides.length]);
    }
    expect(view.steps).toEqual(foldMatch(view.rules, view.match).steps);
    expect(parseMatch(withFormatVersion(view.match), rulesFor)).toEqual({
      ok: true,
      value: view.match,
    });
    const marks = sheetSets(view.steps, view.setup.sides.length).flatMap(({ rounds }) =>
      rounds.flat(2),
    );
    const shown = view.steps.filter(({ entry, struck }) => !struck && 'side' in entry);
    expect(marks.map(({ step }) => step.id)).toEqual(
      expect.arrayContaining(shown.map(({ id }) => id)),
    );
  });
  fc.assert(property, { numRuns: 300 });
});
