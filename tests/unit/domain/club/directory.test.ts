import { expect, test } from 'vitest';
import { activityOf } from '../../../../src/domain/club/activity.ts';
import {
  changeMember,
  planMerge,
  unmergePlayer,
  wouldShareName,
} from '../../../../src/domain/club/directory.ts';
import { searchFor, searchMembers } from '../../../../src/domain/club/search.ts';
import { namesInMatch } from '../../../../src/domain/core/identity.ts';
import { labelOf } from '../../../../src/domain/core/names.ts';
import { mergePlayer, playerStatus } from '../../../../src/domain/core/player.ts';
import { clubOf, ratingsOf, results, withEvents } from '../../support/club.ts';
import { byId, player } from '../../support/players.ts';

const merge = (club, id, into) =>
  planMerge(club, club.memberOf.get(id), club.memberOf.get(into), 500);

test('a merge gives one person both players’ games, and separating gives them back', () => {
  const line = 'a>b c>b';
  const players = merge(clubOf(line), 'c', 'a').value;
  expect(ratingsOf(clubOf(line, { players }))).toEqual(ratingsOf(clubOf('a>b a>b')));
  const apart = players.map((record) => unmergePlayer(record, 500));
  expect(ratingsOf(clubOf(line, { players: apart }))).toEqual(ratingsOf(clubOf(line)));
});

test.each([
  ['as opponents', 'c>d a>b'],
  ['as partners', 'c>d ab>cd'],
])('two who met %s cannot be merged, and the match is named', (_, line) => {
  expect(merge(clubOf(line), 'a', 'b')).toMatchObject({ code: 'met', match: { id: 'm1' } });
});

test('a meeting under a name that was merged away counts; one that was deleted does not', () => {
  const players = [withEvents('c', { type: 'merged', into: 'a' })];
  expect(merge(clubOf('c>b', { players }), 'a', 'b').code).toBe('met');
  expect(merge(clubOf([{ ...results('a>b')[0], standing: 'deleted' }]), 'a', 'b').ok).toBe(true);
});

test('a merge from another phone does not join two who met on this one', () => {
  const players = [withEvents('b', { type: 'merged', into: 'a' })];
  expect(ratingsOf(clubOf('a>b', { players }))).toEqual({ a: 1016, b: 984 });
  const known = byId(player('a', 'A'), player('c', 'C'), ...players);
  expect(namesInMatch(known, [['a'], ['b']])).toEqual([['A'], ['B']]);
  expect(namesInMatch(known, [['c'], ['b']])).toEqual([['C'], ['A']]);
});

test('two phones that merge a pair in opposite directions get one person', () => {
  const players = [
    withEvents('a', { type: 'merged', into: 'b' }),
    withEvents('b', { type: 'merged', into: 'a' }),
  ];
  expect(ratingsOf(clubOf('a>c b>c', { players }))).toEqual(ratingsOf(clubOf('a>c a>c')));
});

test('a rename leaves a namesake as they were', () => {
  const namesake = withEvents('b', { type: 'renamed', name: 'A' });
  const before = clubOf('a>c b>c', { players: [namesake] });
  const players = changeMember(before.memberOf.get('a'), { type: 'renamed', name: 'Aino' }, 500);
  const after = clubOf('a>c b>c', { players: [namesake, ...players] });
  expect([...'ab'].map((id) => after.memberOf.get(id).name)).toEqual(['Aino', 'A']);
  expect(ratingsOf(after)).toEqual(ratingsOf(before));
});

test('changes within one second keep their order through a merge of logs', () => {
  let club = clubOf('');
  for (const type of ['deleted', 'restored', 'deleted']) {
    club = clubOf('', { players: changeMember(club.memberOf.get('a'), { type }, 500) });
  }
  const [record] = club.memberOf.get('a').records;
  expect(playerStatus(mergePlayer(player('a', 'A'), record))).toBe('deleted');
});

test.each([
  [' b ', true],
  ['a', false],
  ['C', false],
])('renaming A to %j, with C deleted, shares a name: %s', (name, shared) => {
  const club = clubOf('', { players: [withEvents('c', { type: 'deleted' })] });
  expect(wouldShareName(club, club.memberOf.get('a'), name)).toBe(shared);
});

test.each([
  ['chloe', 'Chloé', true],
  ['CHLOÉ', 'chloe', true],
  ['isik', 'Işık', true],
  ['ipek', 'İpek', true],
  ['soren', 'Søren', true],
  ['virt ai', 'Aino Virtanen', true],
  ['.*', 'Aino', false],
  ['  ', 'Aino', true],
])('searching %j in %j: %s', (query, name, found) => {
  expect(searchFor(query)(name)).toBe(found);
});

test('the feed has the latest first, and a rename knows the name before it', () => {
  const players = [withEvents('a', { type: 'renamed', name: 'Aino' })];
  const feed = activityOf(clubOf('a>b', { players, settings: [{ type: 'kSet', k: 20 }] }));
  expect(feed[0].kind).toBe('result');
  expect(feed[1]).toMatchObject({ name: 'A', event: { name: 'Aino' } });
  expect(feed.at(-1).kind).toBe('setting');
});

test('a search finds a member by a name that was merged away or given up', () => {
  const players = [
    withEvents('a', { type: 'renamed', name: 'John' }),
    withEvents('b', { type: 'renamed', name: 'Jon' }, { type: 'merged', into: 'a' }),
    withEvents('c', { type: 'renamed', name: 'Anna' }, { type: 'renamed', name: 'Mia' }),
  ];
  const { members } = clubOf('', { players });
  const found = (query) => members.filter(searchMembers(query)).map(({ name }) => name);
  expect([found('jon'), found('anna')]).toEqual([['John'], ['Mia']]);
});

test('namesakes are numbered, and nobody else is', () => {
  const players = [withEvents('b', { type: 'renamed', name: 'a' })];
  const { members } = clubOf('a>b', { players });
  expect(members.map(labelOf)).toEqual(['A (1)', 'a (2)', 'C', 'D', 'E', 'F']);
});
