import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enter, undo } from '../../../src/domain/core/commands.ts';
import { correct } from '../../../src/domain/core/corrections.ts';
import { foldMatch } from '../../../src/domain/core/fold.ts';
import { append, startMatch } from '../../../src/domain/core/match.ts';
import { parseMatch } from '../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../src/domain/records/version.ts';
import { rules } from '../../../src/games/euchre/rules/index.ts';
import { pairsOf } from '../../../src/games/euchre/rules/seats.ts';

// A hand is its makers, O or E, and then 3 tricks, 5 tricks, A for alone or X for euchred.
// D3 gives the deal to seat 3.
const RESULTS = { 3: 'made', 5: 'march', A: 'alone', X: 'euchred' };

const commandFor = ([first, second]) =>
  first === 'D'
    ? { type: 'changeDealer', seat: second - 1 }
    : { type: 'scoreHand', makers: 'OE'.indexOf(first), result: RESULTS[second] };

const logged = (view, decision) => foldMatch(rules, append(view.match, decision.value, 1));

function play(line, options = rules.defaultOptions) {
  const setup = {
    game: 'euchre',
    options,
    sides: pairsOf([...'abcd']),
    playedAt: 0,
    sequence: 0,
    rated: true,
  };
  return (line.match(/\S+/g) ?? []).reduce(
    (view, word) => logged(view, enter(view, commandFor(word))),
    foldMatch(rules, startMatch('m1', setup, 0)),
  );
}

test.each([
  ['O3', [1, 0]],
  ['O5', [2, 0]],
  ['EA', [0, 4]],
  ['OX', [0, 2]],
  ['EX', [2, 0]],
])('%s scores %j', (line, scores) => {
  expect(play(line).outcome.scores).toEqual(scores);
});

test.each([
  ['nine is not enough', { target: 10 }, 'OA OA O3', 'playing', [1, 2]],
  ['the target can be passed', { target: 10 }, 'OA OA OA', 'finished', [1, 2]],
  ['fixed hands go on past ten', { hands: 4 }, 'OA OA OA', 'playing', [1, 2]],
  ['fixed hands can end with nobody on ten', { hands: 2 }, 'O3 E5', 'finished', [2, 1]],
  ['and in a tie', { hands: 2 }, 'O5 OX', 'finished', [1, 1]],
  ['a change of dealer is no hand', { hands: 2 }, 'O5 D4', 'playing', [1, 2]],
])('%s', (_rule, options, line, status, places) => {
  expect(play(line, options)).toMatchObject({ status, outcome: { places } });
});

test.each([
  ['', 1],
  ['O3 O3 O3', 4],
  ['O3 O3 O3 O3', 1],
  ['D3 O3', 4],
])('after "%s" seat %i deals', (line, seat) => {
  expect(play(line).state.dealer + 1).toBe(seat);
});

test('seats 1 and 3 play against 2 and 4, and there are exactly four', () => {
  expect(pairsOf([1, 2, 3, 4])).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect([pairsOf([1, 2, 3]), pairsOf([1, 2, 3, 4, 5])]).toEqual([null, null]);
});

test.each([
  ['OA OA OA', 'E3', 'over'],
  ['', 'O9', 'impossible'],
  ['', 'Z3', 'impossible'],
  ['', 'D5', 'impossible'],
])('after "%s", %s is refused as %s', (line, word, code) => {
  expect(enter(play(line), commandFor(word))).toEqual({ ok: false, code });
});

test('an edit that ends the game sooner strikes out the later hands', () => {
  const view = play('OA OA O3 E5 E5');
  const edited = logged(view, correct(view, 3, { type: 'played', makers: 0, result: 'march' }));
  expect(edited).toMatchObject({ status: 'finished', outcome: { scores: [10, 0] } });
  expect(edited.steps.map(({ struck }) => struck)).toEqual([false, false, false, true, true]);
});

test('any game is stored whole, and any edit followed by its undo gives the same state', () => {
  const hand = fc
    .tuple(fc.constantFrom(...'OE'), fc.constantFrom(...'35AX'))
    .map((word) => word.join(''));
  fc.assert(
    fc.property(fc.array(hand, { minLength: 1, maxLength: 8 }), fc.nat(), (hands, pick) => {
      const view = play(hands.join(' '), { hands: 8 });
      const edited = logged(view, correct(view, 1 + (pick % hands.length), null));
      expect(edited.state.hands).toBe(hands.length - 1);
      expect(logged(edited, undo(edited)).state).toEqual(view.state);
      expect(parseMatch(withFormatVersion(edited.match), () => rules)).toEqual({
        ok: true,
        value: edited.match,
      });
    }),
  );
});
