import { describe, expect, test } from 'vitest';
import { NO_SETTINGS } from '../../../../src/domain/club/settings.ts';
import { newRecord } from '../../../../src/domain/core/record.ts';
import { chooseVersion } from '../../../../src/domain/core/versions.ts';
import { can, hasPermission } from '../../../../src/domain/records/can.ts';
import { appendToMatch, createMatch, mergeRecord } from '../../../../src/domain/records/changes.ts';
import { clubActor } from '../../../../src/domain/records/sync/club-actor.ts';
import { A_WINS, B_WINS, play, rulesFor, START } from '../../support/molkky.ts';
import { player, withEvent } from '../../support/players.ts';

const OWN_FIXTURE = { tournament: 'cup', id: 'r1m1' };
const OTHER_FIXTURE = { tournament: 'cup', id: 'r1m2' };

const ACTORS = {
  visitor: { role: 'visitor', id: 'visitor' },
  card: { role: 'courtCard', id: 'card', fixtures: [OWN_FIXTURE] },
  member: { role: 'member', id: 'member', players: ['z'] },
  playerA: { role: 'member', id: 'playerA', players: ['a'] },
  organiser: { role: 'organiser', id: 'organiser' },
  owner: { role: 'owner', id: 'owner' },
};
const ORGANISERS = 'organiser owner';
const MEMBERS = `member playerA ${ORGANISERS}`;
const SCORERS = `card ${MEMBERS}`;

const whoCan = ([change, context]) =>
  Object.keys(ACTORS)
    .filter((name) => can(ACTORS[name], change, { result: null, now: START, ...context }))
    .join(' ');

describe('matches', () => {
  const game = (line, fixture = OWN_FIXTURE) => play(line, { fixture }).match;
  const [playing, won] = [game('5'), game(A_WINS)];
  const forked = { ...playing, versions: [game('6').events] };
  const ended = (enteredBy, secondsAgo) => ({ enteredBy, at: START - secondsAgo });
  const add = (record, event, result = null) => [
    appendToMatch(record, [event], START),
    { record, result },
  ];
  const merge = (record, incoming, result = null) => [
    mergeRecord('match', incoming),
    { record, result },
  ];
  const UNDO = { type: 'retracted', target: 1 };
  const MOVE = { type: 'amended', setup: { fixture: OTHER_FIXTURE } };

  test.each([
    ['start one', [createMatch(game(''))], SCORERS],
    ['start one on another court', [createMatch(game('', OTHER_FIXTURE))], MEMBERS],
    ['start one outside a tournament', [createMatch(play('').match)], MEMBERS],
    ['bring a finished one from elsewhere', merge(undefined, won), SCORERS],
    ['play on', add(playing, UNDO), SCORERS],
    ['play on, on another court', add(game('5', OTHER_FIXTURE), UNDO), MEMBERS],
    ['move it to another fixture', add(playing, MOVE), MEMBERS],
    ['bring a copy that has gone on', merge(playing, game('5 7')), SCORERS],
    ['undo a card’s result', add(won, UNDO, ended('card', 300)), `card playerA ${ORGANISERS}`],
    ['undo a member’s result', add(won, UNDO, ended('member', 300)), MEMBERS],
    ['undo it a second too late', add(won, UNDO, ended('member', 301)), ORGANISERS],
    ['void an old result', add(won, { type: 'voided' }, ended('member', 301)), ORGANISERS],
    ['bring a rival to a fresh result', merge(won, game(B_WINS), ended('member', 0)), MEMBERS],
    ['bring a rival to an old result', merge(won, game(B_WINS), ended('member', 301)), ORGANISERS],
    ['bring an Undo of it', merge(won, game(`${A_WINS} U`), ended('member', 301)), ORGANISERS],
    ['bring the same old result', merge(won, won, ended('card', 301)), `visitor ${SCORERS}`],
    ['choose a version', merge(forked, chooseVersion(forked, 1, rulesFor, START)), ORGANISERS],
    ['delete a fresh result', add(won, { type: 'deleted' }, ended('member', 0)), ORGANISERS],
    ['delete a game in play', add(playing, { type: 'deleted' }), ORGANISERS],
    ['restore one', add(won, { type: 'restored' }, ended('member', 0)), ORGANISERS],
    ['erase one', [{ type: 'erase', kind: 'match', id: won.id }, { record: won }], ORGANISERS],
  ])('%s', (_, asked, allowed) => {
    expect(whoCan(asked)).toBe(allowed);
  });

  const CHOICE = chooseVersion(forked, 1, rulesFor, START);
  test.each([
    ['edit at 4:59', add(won, UNDO, ended('m', 299)), true],
    ['edit at 5:01', add(won, UNDO, ended('m', 301)), false],
    ['delete at 4:59', add(won, { type: 'deleted' }, ended('m', 299)), true],
    ['delete at 5:01', add(won, { type: 'deleted' }, ended('m', 301)), false],
    ['delete somebody else’s', add(won, { type: 'deleted' }, ended('other', 0)), false],
    ['choose the version to play on with', merge(forked, CHOICE), true],
    ['choose between old results', merge(forked, CHOICE, ended('m', 301)), false],
  ])('a member of a club on a server may %s', (_, [change, context], allowed) => {
    const actor = clubActor({ role: 'member', player: 'm' });
    expect(can(actor, change, { now: START, ...context })).toBe(allowed);
  });
});

describe('other records', () => {
  const RECORDS = {
    player: player('c', 'Ana'),
    tournament: newRecord('cup', { type: 'created', settings: { format: 'swiss' } }, START),
    import: newRecord('file', { type: 'imported' }, START),
    club: NO_SETTINGS,
  };
  const make = (kind, record = RECORDS[kind]) => [mergeRecord(kind, record)];
  const add = (kind, event, record = RECORDS[kind]) => [
    mergeRecord(kind, withEvent(record, event)),
    { record },
  ];
  const SEED = { type: 'seeded', game: 'molkky', rating: 1200 };
  const deleted = withEvent(RECORDS.tournament, { type: 'deleted' });

  test('anybody who scores may add a guest', () => {
    expect(whoCan(make('player'))).toBe(SCORERS);
  });

  test('a member changes their own name and avatar, and nothing else of their player', () => {
    const own = (event) => whoCan(add('player', event, player('a', 'Ana')));
    expect(own({ type: 'renamed', name: 'Anna' })).toBe(`playerA ${ORGANISERS}`);
    expect(own({ type: 'styled', look: { hue: 5 } })).toBe(`playerA ${ORGANISERS}`);
    expect(own(SEED)).toBe(ORGANISERS);
  });

  const night = newRecord('night', { type: 'created', settings: { format: 'clubNight' } }, START);
  const amend = (settings) => ({ type: 'amended', settings });
  const drawAs = (format) => ({ type: 'started', draw: { format } });
  const relabelled = withEvent(
    withEvent(RECORDS.tournament, drawAs('swiss')),
    amend({ format: 'clubNight' }),
  );
  const ended = withEvent(night, { type: 'ended' });
  const playedOff = withEvent(ended, { type: 'playOffOrdered' });
  const annulled = withEvent(night, { type: 'annulled', entrant: 'a' });
  const bringBack = (entrant, log) => add('tournament', { type: 'returned', entrant }, log);
  const resume = (log) => add('tournament', { type: 'resumed' }, log);
  test.each([
    ['resume it', resume(ended), MEMBERS],
    ['resume it, and so void a play-off', resume(playedOff), ORGANISERS],
    [
      'resume it, and so set a lot aside',
      resume(withEvent(ended, { type: 'lotDrawn' })),
      ORGANISERS,
    ],
    ['resume it a second time', resume(withEvent(playedOff, { type: 'resumed' })), MEMBERS],
    ['tick somebody again', bringBack('b', annulled), MEMBERS],
    ['tick somebody whose results are annulled', bringBack('a', annulled), ORGANISERS],
    ['begin one', make('tournament', withEvent(night, drawAs('clubNight'))), MEMBERS],
    ['draw a round', add('tournament', { type: 'paired' }, night), MEMBERS],
    ['untick somebody', add('tournament', { type: 'withdrew' }, night), MEMBERS],
    ['change the courts', add('tournament', amend({ courts: 3 }), night), MEMBERS],
    ['end it', add('tournament', { type: 'ended' }, night), MEMBERS],
    ['make it unrated', add('tournament', amend({ courts: 3, rated: false }), night), ORGANISERS],
    ['start it as another format', add('tournament', drawAs('swiss'), night), ORGANISERS],
    ['take it back to planning', add('tournament', { type: 'unstarted' }, night), ORGANISERS],
    ['delete it', add('tournament', { type: 'deleted' }, night), ORGANISERS],
    ['start another event as one', add('tournament', drawAs('clubNight')), ORGANISERS],
    [
      'end one that was drawn as Swiss',
      add('tournament', { type: 'ended' }, relabelled),
      ORGANISERS,
    ],
  ])('a club night: %s', (_, asked, allowed) => {
    expect(whoCan(asked)).toBe(allowed);
  });

  const ROWS = [
    [
      'add a player with a rating',
      make('player', withEvent(RECORDS.player, SEED)),
      'importRecords',
    ],
    ['archive a player', add('player', { type: 'archived' }), 'tidyPlayers'],
    ['reinstate one', add('player', { type: 'reinstated' }), 'tidyPlayers'],
    ['change a spelling', add('player', { type: 'renamed', name: 'ANA' }), 'tidyPlayers'],
    ['rename', add('player', { type: 'renamed', name: 'Anna' }), 'changePlayers'],
    ['merge', add('player', { type: 'merged', into: 'b' }), 'changePlayers'],
    ['separate', add('player', { type: 'separated' }), 'changePlayers'],
    ['set a starting rating', add('player', SEED), 'changePlayers'],
    ['delete a player', add('player', { type: 'deleted' }), 'deleteRecords'],
    ['restore a player', add('player', { type: 'restored' }), 'deleteRecords'],
    ['create a tournament', make('tournament'), 'runTournaments'],
    ['end it', add('tournament', { type: 'ended' }), 'runTournaments'],
    ['delete it', add('tournament', { type: 'deleted' }), 'deleteRecords'],
    ['restore it', add('tournament', { type: 'restored' }, deleted), 'deleteRecords'],
    ['archive it once deleted', add('tournament', { type: 'archived' }, deleted), 'runTournaments'],
    ['import a file', make('import'), 'importRecords'],
    ['undo an import', add('import', { type: 'undone' }), 'changeImports'],
    ['change a setting', add('club', { type: 'kSet', k: 20 }), 'changeSettings'],
  ];

  test.each(ROWS)('%s: an organiser, or a member who is granted just that', (_, asked, needed) => {
    const [change, context] = asked;
    const suffices = (one) => can({ ...ACTORS.member, granted: [one] }, change, { ...context });
    expect(whoCan(asked)).toBe(ORGANISERS);
    expect([...new Set(ROWS.map((row) => row[2]))].filter(suffices)).toEqual([needed]);
  });

  test('a change needs the permissions of all its new events', () => {
    const record = RECORDS.player;
    const change = mergeRecord('player', withEvent(withEvent(record, SEED), { type: 'archived' }));
    const withGrants = (...granted) => can({ ...ACTORS.member, granted }, change, { record });
    expect(withGrants('tidyPlayers')).toBe(false);
    expect(withGrants('tidyPlayers', 'changePlayers')).toBe(true);
  });
});

test('the device is for an organiser to manage', () => {
  const names = Object.keys(ACTORS).filter((name) => hasPermission(ACTORS[name], 'manageDevice'));
  expect(names.join(' ')).toBe(ORGANISERS);
});
