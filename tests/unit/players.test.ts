import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveIdentities } from '../../src/core/identity.ts';
import {
  findOrCreatePlayers,
  mergePlayer,
  playerIdFor,
  playerName,
} from '../../src/core/player.ts';
import { withShuffle } from './support/arbitraries.ts';
import { byId, player, renamed } from './support/players.ts';

const findOrCreatePlayer = (known, name, at) => findOrCreatePlayers(known, [name], at)[0];

const name = fc.constantFrom('Anna', 'anna', 'Ben');

describe('a typed name', () => {
  const anna = player(playerIdFor('Anna'), 'Anna');

  test('makes a player whose id comes from it', () => {
    expect(findOrCreatePlayer(byId(), 'Anna', 100)).toEqual(anna);
  });

  test('finds its player in any spelling', () => {
    expect(findOrCreatePlayer(byId(anna), ' ANNA', 500)).toBe(anna);
  });

  test('finds a renamed player by the new name only', () => {
    const known = byId(renamed(anna, 'Annie'));
    expect(findOrCreatePlayer(known, 'Annie', 500).id).toBe(anna.id);
    expect(findOrCreatePlayer(known, 'Anna', 500).id).toBe(playerIdFor('Anna', 1));
  });
});

describe('merging a player', () => {
  test('keeps the earliest creation', () => {
    const first = player('a', 'Anna', 100);
    expect(mergePlayer(player('a', 'ANNA', 150), first)).toEqual(first);
  });

  test('takes the latest name', () => {
    const anna = player('a', 'Anna');
    const merged = mergePlayer(renamed(anna, 'Annie', 300), renamed(anna, 'Ann', 200));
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

  test('equal names are one person', () => {
    const identities = resolveIdentities(people, [['a', 'c']]);
    expect(Object.fromEntries(identities)).toEqual({ a: 'a', b: 'a', c: 'c' });
  });

  test('namesakes who shared a match are two', () => {
    const identities = resolveIdentities(people, [['a', 'b']]);
    expect(Object.fromEntries(identities)).toEqual({ a: 'a', b: 'b', c: 'c' });
  });

  test('order does not matter, and nobody ever meets themselves', () => {
    const ids = [...'abcde'];
    const players = fc.tuple(...ids.map((id) => name.map((chosen) => player(id, chosen))));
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
