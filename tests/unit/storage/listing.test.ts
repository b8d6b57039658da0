import { expect, test } from 'vitest';
import { foldWith } from '../../../src/domain/core/fold.ts';
import { mergeMatch } from '../../../src/domain/core/merge.ts';
import { chooseVersion } from '../../../src/domain/core/versions.ts';
import { EMPTY_INDEX, unlistMatch } from '../../../src/storage/device/index-state.ts';
import { notePlay } from '../../../src/storage/device/listing.ts';
import { listingOf } from '../../../src/storage/device/listing-of.ts';
import { A_WINS, logged, play, rulesFor } from '../support/molkky.ts';

const listed = (...views) =>
  views.reduce((index, view) => notePlay(index, listingOf(view, true, rulesFor), 0), EMPTY_INDEX);
const NOWHERE = { unfinished: [], recent: [], contested: [] };

test.each([
  ['in play', play('5'), { unfinished: ['m1'] }],
  ['finished', play(A_WINS), { recent: ['m1'] }],
  ['abandoned', play('5 quit'), { recent: ['m1'] }],
  ['deleted', logged(play('5'), [{ type: 'deleted' }]), {}],
])('a match that is now %s is listed as such', (_status, view, lists) => {
  expect(listed(play(''), view)).toMatchObject({ ...NOWHERE, ...lists });
  expect(listed(play(A_WINS), view)).toMatchObject({ ...NOWHERE, ...lists });
});

test('a game with versions is contested until one is chosen', () => {
  const forked = mergeMatch(play('5').match, play('6').match, rulesFor);
  const views = [forked, chooseVersion(forked, 1, rulesFor, 0)].map((match) =>
    foldWith(rulesFor, match),
  );
  expect(listed(views[0])).toMatchObject({ unfinished: ['m1'], contested: ['m1'] });
  expect(listed(...views)).toMatchObject({ unfinished: ['m1'], contested: [] });
});

test('the unfinished game played last comes first', () => {
  const views = ['m1', 'm2', 'm3', 'm2'].map((id) => play('5', { id }));
  expect(listed(...views).unfinished).toEqual(['m2', 'm3', 'm1']);
});

test('the index keeps twelve finished games, and every unfinished one', () => {
  const twenty = (line) => Array.from({ length: 20 }, (_, n) => play(line, { id: `m${n}` }));
  const { recent } = listed(...twenty(A_WINS));
  expect([recent.length, recent[0]]).toEqual([12, 'm19']);
  expect(listed(...twenty('5')).unfinished).toHaveLength(20);
});

test('the next sequence number is past every listed one', () => {
  expect(listed(play('', { sequence: 7 }), play('', { sequence: 2 })).nextSequence).toBe(8);
});

test('an unlisted match leaves every list', () => {
  const ids = ['m1', 'm2'];
  const index = {
    unfinished: ids,
    reopened: ids,
    recent: ids,
    contested: ids,
    replays: [['m1', 3]],
  };
  expect(unlistMatch(index, 'm1')).toEqual({
    unfinished: ['m2'],
    reopened: ['m2'],
    recent: ['m2'],
    contested: ['m2'],
    replays: [],
  });
});
