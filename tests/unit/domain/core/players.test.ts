import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { namesInMatch, resolveIdentities } from '../../../../src/domain/core/identity.ts';
import { mergePlayer, playerName } from '../../../../src/domain/core/player.ts';
import { withShuffle } from '../../support/arbitraries.ts';
import { byId, player, renamed, withEvent } from '../../support/players.ts';

const name = fc.constantFrom('Anna', 'anna', 'Ben');

describe('merging a player', () => {
  test('keeps one creation, and the rename that followed the other', () => {
    const merged = mergePlayer(renamed(player('a', 'Anna', 100), 'Mia'), player('a', 'Anna', 950));
    expect(merged.events.map(({ type }) => type)).toEqual(['created', 'renamed']);
    expect(playerName(merged)).toBe('Mia');
  });

  test('takes the name that was given last, whatever the clocks said', () => {
    const ann = renamed(player('a', 'Anna'), 'Ann', 900);
    const merged = mergePlayer(renamed(ann, 'Annie', 300), ann);
    expect(playerName(merged)).toBe('Annie');
  });

  test('gives the same log in any order and when repeated', () => {
    const version = fc
      .tuple(name, fc.nat(3), name, fc.nat(3))
      .map(([first, created, second, at]) => renamed(player('a', first, created), second, at));
    const mergeAll = (versions) => versions.reduce(mergePlayer, undefined);
    fc.assert(
      fc.property(withShuffle(fc.array(version, { minLength: 2 })), ([all, shuffled]) => {
        expect(mergeAll([...shuffled, ...all])).toEqual(mergeAll(all));
      }),
    );
  });
});

describe('identities', () => {
  const people = [player('a', 'Anna'), player('b', 'anna'), player('c', 'Ánna')];

  test('equal names are two people', () => {
    const identities = resolveIdentities(people, [['a', 'c']]);
    expect(Object.fromEntries(identities)).toEqual({ a: 'a', b: 'b', c: 'c' });
  });

  test('namesakes in one match are numbered', () => {
    const known = byId(...people);
    expect(namesInMatch(known, [['b'], ['a', 'c']])).toEqual([['anna (2)'], ['Anna (1)', 'Ánna']]);
    expect(namesInMatch(known, [['b'], ['c']])).toEqual([['anna'], ['Ánna']]);
  });

  test('order does not matter, and nobody ever meets themselves', () => {
    const ids = [...'abcde'];
    const mergedOrNot = (id) =>
      fc
        .constantFrom(...ids)
        .map((into) =>
          into === id ? player(id, id) : withEvent(player(id, id), { type: 'merged', into }),
        );
    const players = fc.tuple(...ids.map(mergedOrNot));
    const matches = fc.array(fc.subarray(ids, { minLength: 2, maxLength: 3 }), { maxLength: 4 });
    fc.assert(
      fc.property(withShuffle(players), matches, ([all, shuffled], lineups) => {
        const identities = resolveIdentities(all, lineups);
        expect(resolveIdentities(shuffled, lineups.toReversed())).toEqual(identities);
        for (const lineup of lineups) {
          expect(new Set(lineup.map((id) => identities.get(id))).size).toBe(lineup.length);
        }
      }),
    );
  });
});
