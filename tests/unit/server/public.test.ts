import { describe, expect, test, vi } from 'vitest';
import { rateGame } from '../../../src/domain/club/ladder.ts';
import { progressOf } from '../../../src/domain/tournaments/analytics.ts';
import { isBye } from '../../../src/domain/tournaments/fixture.ts';
import { linkTournament } from '../../../src/domain/tournaments/public.ts';
import { formatFor } from '../../../src/domain/tournaments/view.ts';
import * as words from '../../../src/screens/tournaments/words.ts';
import { publicProfile, publicRankings } from '../../../src/server/public/players.ts';
import { publicTournament } from '../../../src/server/public/tournaments.ts';
import { clubOf, results, withEvents } from '../support/club.ts';
import { leaving, planned, playDue, playOut, run, started } from '../support/tournaments.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const allTime = (club) => ({ ladder: rateGame(club, 'molkky'), season: null });
const profileOf = (club, id, consenting = []) =>
  publicProfile(club, allTime(club), club.memberOf.get(id), consenting);

test('rankings leave out the archived and the deleted, and put the unrated last', () => {
  const matches = results('a>b a>c d>a e>f');
  matches[3].standing = 'unrated';
  const players = [withEvents('b', { type: 'archived' }), withEvents('c', { type: 'deleted' })];
  const club = clubOf(matches, { players });
  const { rows, games } = publicRankings(club, allTime(club));
  expect(rows.map(({ rank, name, rating, games }) => [rank, name, rating, games])).toEqual([
    [1, 'D', 1017, 1],
    [2, 'A', 1014, 3],
    [null, 'E', 1000, 1],
    [null, 'F', 1000, 1],
  ]);
  expect(games).toEqual(['molkky']);
});

test('a profile has the last ten games that count, newest first', () => {
  const matches = results(`${'a>b '.repeat(12)} c>a d>a`);
  matches[13].standing = 'deleted';
  const { recent, headline, people } = profileOf(clubOf(matches), 'a');
  expect(recent.map(({ sides }) => sides.join('>'))).toEqual(['c>a', ...Array(9).fill('a>b')]);
  expect(headline).toMatchObject({ games: 13, wins: 12, rank: 1, ranked: 3 });
  expect(people.map(({ name }) => name)).toEqual(['C', 'A', 'B']);
});

test.each([
  ['nobody', [], [], []],
  ['only the player', ['a'], [], []],
  ['only the partners', ['b', 'c'], [], []],
  ['the player and one partner', ['a', 'c'], [], ['C']],
  [
    'both, in a club that tracks none',
    ['a', 'c'],
    [{ type: 'partnershipsSet', tracked: false }],
    [],
  ],
])('partnerships that are shown by %s', (_, consenting, settings, shown) => {
  const { partners } = profileOf(clubOf('ab>de ac>de', { settings }), 'a', consenting);
  expect(partners.map(({ partner }) => partner.name)).toEqual(shown);
});

test('a member who has claimed a player shows that player’s partnerships', () => {
  const players = [withEvents('f', { type: 'merged', into: 'b' })];
  const { partners } = profileOf(clubOf('ab>de', { players }), 'a', ['a', 'f']);
  expect(partners).toMatchObject([{ partner: { name: 'B' }, games: 1, wins: 1, change: 16 }]);
});

describe.each([
  'roundRobin',
  'singleElimination',
  'doubleElimination',
  'swiss',
  'rotating',
  'groups',
  'heats',
  'clubNight',
])('a visitor reads %s as a member does', (format) => {
  const club = clubOf('');
  const field = 'a b c d e f';

  function reading(view) {
    const name = (entrant) => words.entrantName(club, entrant);
    const fixtureText = (fixture) => [
      words.matchName({ club, view }, fixture),
      words.fixtureTitle(view, fixture),
      words.whereText(view, fixture),
      words.numberText(view, fixture),
      words.setsShown(view, fixture),
      fixture.result && words.resultText(fixture.result),
      formatFor(view, fixture),
      isBye(fixture),
    ];
    // Only an organiser settles a tie, so a visitor is not told of one.
    const row = ({ entrant, meetings: _, isLevel: _level, ...figures }) => [name(entrant), figures];
    return {
      progress: progressOf(view),
      champion: view.champion && name(view.champion),
      withdrawn: view.entrants.filter(({ withdrawal }) => withdrawal).map(name),
      rounds: view.rounds.map(({ number, fixtures }) => [number, fixtures.map(fixtureText)]),
      bracket: view.knockout?.fixtures.map(fixtureText),
      tables: view.leagues.map(({ standings }) => standings.map(row)),
      ranking: view.ranking.map(({ entrant, place, tally }) => [
        name(entrant),
        place,
        words.recordText(tally),
        tally.points,
      ]),
    };
  }

  test.each([
    ['planned', () => planned(format, field)],
    ['under way', () => run(playDue(started(format, field)), leaving('e'))],
    ['finished', () => playOut(started(format, field))],
  ])('%s', (_, make) => {
    const view = make();
    const shown = linkTournament(overTheWire(publicTournament(club, view)));
    expect(reading(shown)).toEqual(reading(view));
  });
});
