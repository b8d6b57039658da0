import { describe, expect, test } from 'vitest';
import { labelOf } from '../../../src/domain/core/names.ts';
import { pairsOf } from '../../../src/games/euchre/rules/seats.ts';
import { parseDraft, withPlaceholdersReplaced } from '../../../src/storage/device/draft.ts';
import { migrateLobby } from '../../../src/storage/device/migrate.ts';
import { placeholderId } from '../../../src/storage/device/placeholder-id.ts';
import { changeRoster, inTurnOrder, lowestScoreFirst } from '../../../src/storage/device/roster.ts';
import { parseIndex } from '../../../src/storage/device/schemas.ts';
import { followPlayers, identifyTyped } from '../../../src/storage/device/seating.ts';
import database from '../../fixtures/format-1/database.json';
import { byId, player, renamed, withEvent } from '../support/players.ts';

const seat = (id, name = id.toUpperCase()) => ({ id, name });
const typed = (name, id = `typed-${name}`) => ({ id, name, typed: name });
const seats = (ids) => [...ids].map((id) => seat(id));
const lobby = (roster, rest) => ({ roster, recentPlayers: [], lastScores: [], ...rest });
const ids = (list) => list.map(({ id }) => id).join('');

describe('a change to the roster', () => {
  test.each([
    [{ type: 'playerSeated', seat: seat('d') }, 'abcd'],
    [{ type: 'playerSeated', seat: seat('d'), position: 1 }, 'adbc'],
    [{ type: 'playerSeated', seat: seat('b') }, 'abc'],
    [{ type: 'playerSeated', seat: typed('b') }, 'abc'],
    [{ type: 'playerSeated', seat: seat('d', 'B') }, 'abcd'],
    [{ type: 'playerUnseated', id: 'b' }, 'ac'],
    // Another tab has removed x and added b meanwhile.
    [{ type: 'rosterOrdered', ids: [...'cxa'] }, 'cab'],
    [{ type: 'seatsChanged', seats: [['a', seat('d')]] }, 'dbc'],
    [{ type: 'playersChanged', seats: [['a', seat('c')]] }, 'bc'],
    [{ type: 'playersChanged', seats: [['b', null]] }, 'ac'],
  ])('%j gives %s', (change, expected) => {
    expect(ids(changeRoster(lobby(seats('abc')), change).roster)).toBe(expected);
  });

  test('only a change to the players reaches the recent ones', () => {
    const state = lobby(seats('a'), { recentPlayers: seats('ab') });
    const recentAfter = (type) =>
      ids(changeRoster(state, { type, seats: [['a', seat('c')]] }).recentPlayers);
    expect([recentAfter('seatsChanged'), recentAfter('playersChanged')]).toEqual(['ab', 'cb']);
  });
});

describe('partners', () => {
  const pairs = pairsOf(seats('abcd'));
  const partners = (roster) => pairsOf(roster).map((pair) => pair.join(''));

  test('keep their seats when a game starts', () => {
    const started = changeRoster(lobby(seats('abcd')), {
      type: 'gameStarted',
      seats: pairs.flat(),
    });
    expect(ids(started.roster)).toBe('abcd');
  });

  test('keep their seats for the next game', () => {
    expect(ids(inTurnOrder(pairs))).toBe('abcd');
  });

  test('stay partners when the lowest score goes first', () => {
    const lastScores = [
      [[...'ac'], 10],
      [[...'bd'], 4],
    ];
    expect(partners(lowestScoreFirst(lobby(seats('abcd'), { lastScores })))).toEqual(['bd', 'ac']);
  });
});

test('a last score follows its seat, and a newcomer starts', () => {
  const lastScores = [
    [['a'], 50],
    [['b'], 4],
  ];
  const change = { type: 'seatsChanged', seats: [['a', seat('x')]] };
  const state = changeRoster(lobby(seats('abc'), { lastScores }), change);
  expect(lowestScoreFirst(state)).toEqual([...'cbx']);
});

const john = player('john', 'John');
const jon = withEvent(player('jon', 'Jon'), { type: 'merged', into: 'john' });
const mia = renamed(player('mia', 'Anna'), 'Mia');
const annas = [player('a1', 'Anna', 100), player('a2', 'Anna', 150)];
const shown = (list) => list.map((one) => `${one.id} ${labelOf(one)}${one.typed ? '?' : ''}`);

test('the lobby follows renames, merges, deletions and namesakes', () => {
  const dan = withEvent(player('dan', 'Dan'), { type: 'deleted' });
  const before = [
    seat('mia', 'Anna'),
    seat('jon', 'Jon'),
    seat('dan', 'Dan'),
    seat('a2', 'Anna'),
    seat('x'),
  ];
  const changes = followPlayers(byId(john, jon, mia, dan, ...annas), before);
  const after = changeRoster(lobby(before, { recentPlayers: before }), {
    type: 'playersChanged',
    seats: changes,
  });
  expect(shown(after.roster)).toEqual(['mia Mia', 'john John', 'a2 Anna (2)', 'x X']);
  expect(after.recentPlayers).toEqual(after.roster);
});

test.each([
  ['finds its player, in their spelling', [john], [typed('JOHN')], ['john John']],
  ['that was merged away seats its person', [john, jon], [typed('Jon')], ['john John?']],
  ['that was given up waits for an answer', [mia], [typed('Anna')], ['typed-Anna Anna?']],
  ['of two people waits for an answer', annas, [typed('Anna')], ['typed-Anna Anna?']],
  [
    'of two people is the one not seated',
    annas,
    [seat('a1', 'Anna'), typed('Anna')],
    ['a1 Anna', 'a2 Anna (2)'],
  ],
  [
    'makes no third namesake',
    annas,
    [seat('a1', 'Anna'), seat('a2', 'Anna'), typed('Anna')],
    ['a1 Anna', 'a2 Anna'],
  ],
  ['from format 1 gets a random id', [], [typed('Zoe', placeholderId('Zoe'))], ['new Zoe?']],
])('a typed name %s', (_, players, roster, expected) => {
  const known = byId(...players);
  const changes = identifyTyped(known, roster, () => 'new');
  const after = changeRoster(lobby(roster), { type: 'seatsChanged', seats: changes }).roster;
  expect(shown(after)).toEqual(expected);
  expect([
    ...followPlayers(known, after).filter(([, to]) => !to?.namesake),
    ...identifyTyped(known, after, () => 'again'),
  ]).toEqual([]);
});

describe('the lobby of format 1', () => {
  const parsed = (fields) => parseIndex({ ...database.index, ...fields });
  const migrated = (fields) => migrateLobby(parsed(fields).value, [john, jon, mia, ...annas]);

  test.each([
    [
      ['john', 'Mia'],
      ['john John', 'mia Mia'],
    ],
    [['Jon'], ['john John?']],
    [
      ['Jon', 'John'],
      ['name:jon Jon?', 'john John'],
    ],
    [
      ['Anna', 'Zoe'],
      ['a1 Anna (1)', 'name:zoe Zoe?'],
    ],
  ])('seats for %j whom format 1 would have', (roster, expected) => {
    expect(shown(migrated({ roster }).roster)).toEqual(expected);
  });

  test('keeps its recent players and its last scores', () => {
    const lastScores = [
      ['john', 50],
      ['zoe', 30],
      ['mia', 4],
    ];
    const state = migrated({
      roster: ['John', 'Zoe', 'Mia'],
      recentNames: ['Mia', 'Jon'],
      lastScores,
    });
    expect(shown(state.recentPlayers)).toEqual(['mia Mia', 'john John']);
    expect(lowestScoreFirst(state)).toEqual(['mia', 'name:zoe', 'john']);
  });

  test('gives the team and the handicap of a merged name to its person', () => {
    const { roster } = migrated({ roster: ['Jon', 'Mia', 'Zoe'] });
    const stored = {
      game: null,
      choices: { options: { target: 50 }, handicaps: [['jon\nzoe', 20]] },
      teams: [
        { name: 'Reds', players: ['Mia'] },
        { name: 'Blues', players: ['Jon', 'Zoe'] },
      ],
      rated: null,
    };
    expect(withPlaceholdersReplaced(parseDraft(stored), roster)).toMatchObject({
      teams: [{ players: ['mia'] }, { players: ['john', 'name:zoe'] }],
      choices: { handicaps: [{ players: ['john', 'name:zoe'], points: 20, target: 50 }] },
    });
  });

  test.each(['roster', 'recentNames', 'lastScores'])('with a wrong %s is damaged', (field) => {
    expect(parsed({ [field]: [7] })).toEqual({ ok: false, code: 'damaged' });
  });
});
