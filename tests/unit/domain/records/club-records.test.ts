import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeSettings, NO_SETTINGS, settingsOf } from '../../../../src/domain/club/settings.ts';
import { summarise, updateSummaries } from '../../../../src/domain/club/summary.ts';
import { append } from '../../../../src/domain/core/match.ts';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { parseSettings } from '../../../../src/domain/records/schemas/club.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { withoutDemo } from '../../../../src/domain/records/without-demo.ts';
import { withChanges } from '../../../../src/domain/tournaments/tournament.ts';
import { makeOutcomeCache, parseOutcomeCache } from '../../../../src/storage/outcome-cache.ts';
import { backupOf } from '../../../support/backups.ts';
import { anyGame, withShuffle } from '../../support/arbitraries.ts';
import { anyResults, results } from '../../support/club.ts';
import { newGame, rulesFor } from '../../support/molkky.ts';
import { player } from '../../support/players.ts';
import { started } from '../../support/tournaments.ts';

const logOf = (...events) => appendEvents(NO_SETTINGS, events, 1);
const named = { type: 'named', name: 'Harbour' };

const anySettings = fc
  .array(fc.integer({ min: 1, max: 3 }), { maxLength: 4 })
  .map((ks) => logOf(...ks.map((k) => ({ type: 'kSet', k }))));

test('settings merge to the same log in any order, and again changes nothing', () => {
  const mergeAll = (logs) => logs.reduce(mergeSettings, NO_SETTINGS);
  fc.assert(
    fc.property(withShuffle(fc.array(anySettings, { maxLength: 4 })), ([logs, shuffled]) => {
      expect(mergeAll([...shuffled, ...logs])).toEqual(mergeAll(logs));
    }),
  );
});

test('different settings changed on two phones both survive', () => {
  const merged = mergeSettings(logOf(named), logOf({ type: 'kSet', k: 20 }));
  expect(settingsOf(merged)).toEqual({ name: 'Harbour', start: 1000, k: 20, partnerships: true });
});

test.each([
  [{ type: 'kSet', k: 0 }, 'damaged'],
  [{ type: 'startSet', rating: '1000' }, 'damaged'],
  [{ type: 'colourSet' }, 'newer'],
  [{ ...named, motto: '' }, 'newer'],
])('the setting %j is %s, also in a backup', (event, code) => {
  expect(parseSettings(withFormatVersion(logOf(event)))).toEqual({ ok: false, code });
  const { bad } = parseBackup(backupOf({ club: [logOf(event)] }), rulesFor).value;
  expect(bad).toMatchObject([{ key: 'club:settings', why: code }]);
});

test('a backup carries the settings, also those that its writer could not read', () => {
  const club = [logOf(named)];
  const unread = [{ key: 'club:settings', value: withFormatVersion(club[0]) }];
  for (const text of [backupOf({ club }), backupOf({}, 0, { unread })]) {
    expect(parseBackup(text, rulesFor).value).toMatchObject({ records: { club }, unread: [] });
  }
});

test('an edit counts after one from a phone whose clock is in the year 9999', () => {
  const fast = appendEvents(NO_SETTINGS, [{ type: 'kSet', k: 10 }], 253_402_300_799);
  const later = appendEvents(fast, [{ type: 'kSet', k: 20 }], 1_000);
  expect(parseSettings(withFormatVersion(later)).ok).toBe(true);
  expect(
    [mergeSettings(fast, later), mergeSettings(later, fast)].map((log) => settingsOf(log).k),
  ).toEqual([20, 20]);
});

test('a backup leaves out the demo, but not a demo player whom somebody real has met', () => {
  const demo = (id) => ({ id, events: [{ type: 'created', at: 1, name: id, demo: true }] });
  const match = (id, ...ids) => newGame({ id, sides: ids.map((one) => [one]) }).match;
  const { players, matches } = withoutDemo(
    [player('a', 'A'), demo('x'), demo('y')],
    [match('m1', 'x', 'y'), match('m2', 'a', 'x')],
  );
  expect([...players, ...matches].map(({ id }) => id)).toEqual(['a', 'x', 'm2']);
});

test('a backup keeps the demo entrants and results of a tournament, until that is deleted', () => {
  const demo = [...'wxyz'].map((id) => ({
    id,
    events: [{ type: 'created', at: 1, name: id, demo: true }],
  }));
  const { log } = started('roundRobin', 'x y z');
  const named = { type: 'amended', setup: { fixture: { tournament: log.id, id: '1-1' } } };
  const match = append(newGame({ id: 'm1', sides: [['x'], ['y']] }).match, [named], 9);
  const kept = (tournament) => {
    const { players, matches } = withoutDemo(demo, [match], [tournament]);
    return [...players, ...matches].map(({ id }) => id);
  };
  expect(kept(log)).toEqual(['x', 'y', 'z', 'm1']);
  expect(kept(withChanges(log, [{ type: 'deleted' }], 9))).toEqual([]);
});

test('the cache gives back the summaries that it was made of', () => {
  const summaries = fc.oneof(
    anyResults,
    anyGame.map((view) => [summarise(view)]),
  );
  fc.assert(
    fc.property(summaries, (all) => {
      expect(parseOutcomeCache(makeOutcomeCache(all))).toEqual(all);
    }),
  );
});

test('updates replace, add and remove, and give the same list when they change nothing', () => {
  const all = results('a>b b>c');
  const [turned, , added] = results('b>a b>c c>a');
  const after = (...updates) => updateSummaries(all, new Map(updates));
  expect(after(['m0', turned], ['m1', null], ['m2', added])).toEqual([turned, added]);
  expect(after(['m0', null], ['m2', added])).toEqual([all[1], added]);
  expect(after(['m0', { ...all[0] }], ['m9', null])).toBe(all);
});

const cache = makeOutcomeCache(results('a>b b>c'));

test('a cache of floats is read too, and is written for times past 2038', () => {
  const floats = { ...cache, numbers: Float64Array.from(cache.numbers) };
  expect(parseOutcomeCache(floats)).toEqual(results('a>b b>c'));
  const late = [{ ...results('a>b')[0], playedAt: 2 ** 31 }];
  expect(parseOutcomeCache(makeOutcomeCache(late))).toEqual(late);
});

test.each([
  ['missing', undefined],
  ['of another version', { ...cache, version: 0 }],
  ['cut short', { ...cache, numbers: cache.numbers.slice(0, -1) }],
  ['altered', { ...cache, words: cache.words.replace('a', 'z') }],
])('a cache that is %s reads as empty', (_, raw) => {
  expect(parseOutcomeCache(raw)).toEqual([]);
});
