import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldWith } from '../../../../src/domain/core/fold.ts';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { FORMAT_VERSION, withFormatVersion } from '../../../../src/domain/records/version.ts';
import { anyGame, mutationOf, withValueAt } from '../../support/arbitraries.ts';
import { logged, play, rulesFor } from '../../support/molkky.ts';

const { match } = logged(play('5 [3,4] #1=6 U F T:A P:B'), [
  { type: 'amended', setup: { rated: false, fixture: { tournament: 't1', id: 'final' } } },
  { type: 'forfeited', sides: [1] },
  { type: 'recorded', outcome: { places: [1, 2], scores: [50, 9], sets: [[50, 9]] } },
  { type: 'abandoned' },
  { type: 'deleted' },
  { type: 'restored' },
  { type: 'deleted', import: 'i1' },
  { type: 'voided' },
  { type: 'reinstated' },
  { type: 'chosen' },
  { type: 'rejected' },
]);
const stored = withFormatVersion(match);
const parseWith = (path, value) =>
  parseMatch(withValueAt(stored, path.split('.'), value), rulesFor);

test('every kind of event is read back', () => {
  expect(parseMatch(stored, rulesFor)).toEqual({ ok: true, value: match });
});

test('any game that can be played is read back through JSON', () => {
  fc.assert(
    fc.property(anyGame, (view) => {
      const raw = JSON.parse(JSON.stringify(withFormatVersion(view.match)));
      expect(parseMatch(raw, rulesFor)).toEqual({ ok: true, value: view.match });
    }),
  );
});

test.each([
  ['a later format', 'format', FORMAT_VERSION + 1],
  ['an unknown game', 'events.0.setup.game', 'kyykka'],
  ['an unknown option', 'events.0.setup.options.wind', true],
  ['an unknown event', 'events.1.type', 'photographed'],
  ['an unknown entry', 'events.1.entry.type', 'juggled'],
  ['an unknown field', 'events.1.entry.distance', 4],
])('%s is newer, not damaged', (_what, path, value) => {
  expect(parseWith(path, value)).toEqual({ ok: false, code: 'newer' });
});

test.each([
  ['no format', 'format', undefined],
  ['an id that is no id', 'id', 'Not an id'],
  ['no events', 'events', []],
  ['an event that is text', 'events.1', 'thrown'],
  ['an event with no type', 'events.1.type', undefined],
  ['a second start', 'events.14', match.events[0]],
  ['a time with a fraction', 'events.1.at', 1.5],
  ['a player on two sides', 'events.0.setup.sides', [['a'], ['a']]],
  ['a fall-back at the target', 'events.0.setup.options.fallback', 50],
  ['a throw of 13', 'events.1.entry.points', 13],
  ['a throw by a third side', 'events.1.entry.side', 2],
  ['a throw by an empty seat', 'events.1.entry.player', 1],
  ['pins that contradict the points', 'events.2.entry.points', 7],
  ['a correction of the start', 'events.3.target', 0],
  ['a correction of a later throw', 'events.3.target', 5],
  ['an undo out of order', 'events.4.target', 1],
  ['an amendment that adds a side', 'events.8.setup.sides', [['a'], ['b'], ['c']]],
  ['a forfeit by a third side', 'events.9.sides', [2]],
  ['a result that leaves a side out', 'events.10.outcome.places', [1]],
])('%s is damage', (_what, path, value) => {
  expect(parseWith(path, value)).toEqual({ ok: false, code: 'damaged' });
});

test('a changed record is either refused or can be folded', () => {
  fc.assert(
    fc.property(fc.oneof(mutationOf(stored), fc.anything()), (raw) => {
      const parsed = parseMatch(raw, rulesFor);
      if (parsed.ok) expect(foldWith(rulesFor, parsed.value).outcome.places).toHaveLength(2);
      else expect(['damaged', 'newer']).toContain(parsed.code);
    }),
    { numRuns: 2_000 },
  );
});
