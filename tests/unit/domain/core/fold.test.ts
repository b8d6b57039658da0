import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stopClocks } from '../../../../src/domain/core/commands.ts';
import { durationOf, extendView, foldMatch, foldWith } from '../../../../src/domain/core/fold.ts';
import { append, startMatch } from '../../../../src/domain/core/match.ts';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { rules as euchre } from '../../../../src/games/euchre/rules/index.ts';
import { anyMatch } from '../../support/arbitraries.ts';
import * as kocurme from '../../support/kocurme.ts';
import {
  A_WINS,
  aOn,
  decide,
  fiftyTo,
  logged,
  play,
  playOn,
  rulesFor,
  START,
} from '../../support/molkky.ts';

const upTo = ({ rules, match }, length) =>
  foldMatch(rules, { ...match, events: match.events.slice(0, length) });

test('a view that is extended equals the whole log folded, and the old view is untouched', () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), fc.nat(), (whole, cut, size) => {
      const { events } = whole.match;
      const from = 1 + (cut % events.length);
      const to = from + 1 + (size % 3 === 0 ? events.length : size % 2);
      const before = upTo(whole, from);
      expect(extendView(before, events.slice(from, to))).toEqual(upTo(whole, to));
      expect(before).toEqual(upTo(whole, from));
    }),
    { numRuns: 150 },
  );
});

test.each(['7', 'U', '#3=9'])('"%s" plays no earlier step again', (word) => {
  const view = play('1 2 3');
  const changes = decide(view, word).value.map((change) => ({ ...change, at: START }));
  expect(extendView(view, changes).steps[1]).toBe(view.steps[1]);
});

test('an earlier view is used only if the log goes on from it', () => {
  const view = play('1 2 3');
  const longer = playOn(view, '4').match;
  expect(foldWith(rulesFor, longer, view).steps[0]).toBe(view.steps[0]);
  for (const other of [play('1 9 3 4'), upTo(view, 2)])
    expect(foldWith(rulesFor, other.match, view)).toEqual(other);
});

test('a kept result and a measured time are stored, and checked when they are read', () => {
  const view = play(A_WINS);
  const [correction] = decide(view, '#1=11!').value;
  const read = (change) => parseMatch(withFormatVersion(logged(view, [change]).match), rulesFor).ok;
  expect(read(correction)).toBe(true);
  expect(read({ ...correction, kept: { places: [1], scores: [50] } })).toBe(false);
  expect([7, -1].map((taken) => read({ type: 'retracted', target: 9, taken }))).toEqual([
    true,
    false,
  ]);
});

test('the times in a log decide nothing', () => {
  const decided = ({ status, outcome, steps }) => [status, outcome, steps.map((s) => s.struck)];
  fc.assert(
    fc.property(anyMatch, fc.infiniteStream(fc.nat(1e9)), (view, times) => {
      const events = view.match.events.map((event) => ({ ...event, at: times.next().value }));
      expect(decided(foldMatch(view.rules, { ...view.match, events }))).toEqual(decided(view));
    }),
  );
});

test.each([
  ['throws ten seconds apart', A_WINS, 90],
  ['a slow throw', `${aOn(48)} +600 2`, 690],
  ['a night before the last throw', `${aOn(48)} +72000 2`, 80],
  ['a clock that jumps a year', `12 +31536000 1 ${aOn(36)} 2`, 80],
  ['a clock that is set back', `12 +-3600 1 ${aOn(36)} 2`, 80],
  ['a pause', `${aOn(48)} pause +600 2`, 90],
  ['the last throw entered again a week later', `${A_WINS} +604800 U 2`, 100],
])('time in play, with %s', (_what, line, seconds) => {
  expect(durationOf(play(line))).toBe(seconds);
});

test('a measured time stands in place of a phone whose clock is ten minutes ahead', () => {
  const view = play(aOn(48));
  const [entered] = decide(view, '2').value;
  expect(durationOf(logged(view, [{ ...entered, taken: 7 }], view.clock.at + 600))).toBe(87);
});

test.each([
  ['Mölkky with a throw clock', play('5', { options: { throwClock: 60 } }), true],
  [
    'Köçürme with clocks',
    kocurme.play('0', { options: { clock: { minutes: 1, increment: 0 } } }),
    true,
  ],
  ['a game that is paused', play('5 pause', { options: { minuteLimit: 5 } }), false],
  ['a game that is over', play(A_WINS, { options: { minuteLimit: 5 } }), false],
  ['a game without clocks', play('5'), false],
])('putting down %s logs a pause: %#', (_what, view, pauses) => {
  expect(stopClocks(view).value).toEqual(pauses ? [{ type: 'paused' }] : undefined);
});

const numbers = ({ steps }) => steps.map(({ number }) => number);

test('a change of dealer is not numbered as a hand', () => {
  const { setup } = play('');
  const hand = { type: 'played', makers: 0, result: 'made' };
  const match = append(
    startMatch('e1', { ...setup, game: euchre.id, options: euchre.defaultOptions }, START),
    [hand, { type: 'dealerChanged', seat: 3 }, hand].map((entry) => ({ type: 'entered', entry })),
    START,
  );
  expect(numbers(foldMatch(euchre, match))).toEqual([1, null, 2]);
});

test('only the throws that count are numbered as throws', () => {
  expect(numbers(play('5 P:A F skip 6 7 #5=x'))).toEqual([1, null, 2, null, null, 3]);
  const sets = play(fiftyTo(8), { options: { match: { type: 'bestOf', sets: 3 } } });
  expect(numbers(playOn(sets, 'next 5')).slice(-3)).toEqual([9, null, 10]);
});
