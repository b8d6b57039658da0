import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { careerOf, rateGame } from '../../../../src/domain/club/ladder.ts';
import { rankings } from '../../../../src/domain/club/rankings.ts';
import { DEFAULT_POINTS } from '../../../../src/domain/club/season.ts';
import { seasonSheet } from '../../../../src/domain/formats/sheets/export/season-sheet.ts';
import { ladderWithin } from '../../../../src/domain/seasons/ladder-within.ts';
import { listedSeason, phaseOf, placesOf } from '../../../../src/domain/seasons/table.ts';
import { pairNextRound, startTournament } from '../../../../src/domain/tournaments/commands.ts';
import { setAnnulled } from '../../../../src/domain/tournaments/endings/commands.ts';
import { addEntrants, changeLineup } from '../../../../src/domain/tournaments/entries.ts';
import { leagueSettings } from '../../../../src/domain/tournaments/match-days.ts';
import { anyResults, clubOf, DAY_ONE, LETTERS, results, withEvents } from '../../support/club.ts';
import { tableOver, tableText } from '../../support/seasons.ts';
import {
  entrant,
  leaving,
  planned,
  play,
  playDue,
  playOut,
  run,
  seededRandom,
  started,
} from '../../support/tournaments.ts';

const CLUB = clubOf('');
const DAY = 86_400;

/** A round robin that ends in this order. */
const event = (order, settings) => playOut(started('roundRobin', order, settings));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

describe('a table of events', () => {
  test.each([
    ['gives each place its points', ['a b c d'], {}, '1 a 25, 2 b 18, 3 c 15, 4 d 12'],
    ['gives later places those for taking part', ['a b c'], { places: [9] }, '1 a 9, 2 b 1, 3 c 1'],
    ['adds the events up', ['a b c', 'c a b'], {}, '1 a 43, 2 c 40, 3 b 33'],
    ['counts the best N', ['a b', 'b a', 'b a', 'a c'], { best: 2 }, '1 a 50, 2 b 50, 3 c 18'],
    [
      'breaks a tie by wins',
      ['c b a', 'd b'],
      { places: [4, 2, 0], takingPart: 0 },
      '1 c 4, 1 d 4, 3 b 4, 4 a 0',
    ],
    ['shares a rank that nothing separates', ['a b', 'b a'], {}, '1 a 43, 1 b 43'],
    ['skips what is left out', ['a b', 'b a'], { leftOut: ['e0'] }, '1 b 25, 2 a 18'],
    ['skips another game', ['a b'], { game: 'euchre' }, ''],
    [
      'holds its first and last day',
      ['a b'],
      { from: '2026-06-14', to: '2026-06-14' },
      '1 a 25, 2 b 18',
    ],
    ['skips a later event', ['a b'], { to: '2026-06-13' }, ''],
    ['skips an earlier event', ['a b'], { from: '2026-06-15' }, ''],
  ])('%s', (_, orders, season, table) => {
    const events = orders.map((order) => event(order));
    expect(tableText(tableOver(CLUB, events, season))).toBe(table);
  });

  test('shares the points of a shared place', () => {
    const cup = playOut(started('singleElimination', 'a b c d', { thirdPlace: false }));
    expect(tableText(tableOver(CLUB, [cup]))).toBe('1 a 25, 2 b 18, 3 c 13.5, 3 d 13.5');
  });

  test('gives each member of a team the team’s points', () => {
    const teams = ['ab', 'cd'].map((team) => ({ players: [...team], name: null }));
    const entered = run(planned('roundRobin', 0), (view) => addEntrants(view, teams));
    const table = tableOver(CLUB, [playOut(run(entered, startTournament))]);
    expect(tableText(table)).toBe('1 a 25, 1 b 25, 3 c 18, 3 d 18');
  });

  test.each([
    ['a guest takes their place and no points', { type: 'madeGuest' }, '1 b 18, 2 c 15'],
    ['somebody deleted is not named', { type: 'deleted' }, '1 b 18, 2 c 15'],
    ['somebody archived keeps their points', { type: 'archived' }, '1 a 25, 2 b 18, 3 c 15'],
    ['points follow a merge', { type: 'merged', into: 'f' }, '1 f 25, 2 b 18, 3 c 15'],
  ])('%s', (_, change, table) => {
    const club = clubOf('', { players: [withEvents('a', change)] });
    expect(tableText(tableOver(club, [event('a b c')]))).toBe(table);
  });

  test('gives a replaced player the points only if they played', () => {
    const replacing = (view, before, after) =>
      run(view, (now) =>
        changeLineup(now, entrant(now, before).id, { players: [after], name: null }),
      );
    const begun = play(started('roundRobin', 'a b c'), 'a 50-20 b');
    const view = playOut(replacing(replacing(begun, 'a', 'e'), 'c', 'f'));
    expect(tableText(tableOver(CLUB, [view]))).toBe('1 a 25, 1 e 25, 3 b 18, 4 f 15');
  });

  test('gives nothing to one who withdrew without playing', () => {
    const view = playOut(run(started('roundRobin', 'a b c'), leaving('a')));
    expect(tableText(tableOver(CLUB, [view]))).toBe('1 b 25, 2 c 18');
  });

  test('gives nothing to one who forfeited every match', () => {
    const view = play(started('roundRobin', 'a b c'), 'a 50-20 b, a 0-ff c, b 0-ff c');
    expect(tableText(tableOver(CLUB, [view]))).toBe('1 a 25, 2 b 18');
  });

  test.each([
    ['a champion whose opponents did not come', 'a 0-ff b', '1 a 25, 2 b 18, 3 c 15'],
    ['one who had a bye and did not come', 'a ff-0 b', '1 b 25, 2 c 15'],
  ])('without a game: %s', (_, final, table) => {
    const view = play(started('singleElimination', 'a b c'), `b 50-20 c, ${final}`);
    expect(tableText(tableOver(CLUB, [view]))).toBe(table);
  });

  test('gives nothing to one who was ticked at a club night and never played', () => {
    const night = playDue(run(started('clubNight', 'a b c', { sideSize: 1 }), pairNextRound));
    const played = night.fixtures.flatMap(({ match }) => match?.sides.flat() ?? []);
    const { rows } = tableOver(CLUB, [night]);
    expect(rows.map(({ member }) => member.id).sort()).toEqual(played.sort());
    expect(rows.map(({ points }) => points)).toEqual([25, 18]);
  });

  test('gives nothing to one whose results are annulled', () => {
    const left = run(play(started('roundRobin', 'a b c'), 'a 50-20 b'), leaving('a'));
    const annulled = run(left, setAnnulled(entrant(left, 'a').id, true));
    expect(tableOver(CLUB, [playOut(left)]).rows).toHaveLength(3);
    expect(tableText(tableOver(CLUB, [playOut(annulled)]))).toBe('1 b 25, 2 c 18');
  });

  test('counts a club night that nobody ended, and does not wait for it', () => {
    const night = playDue(run(started('clubNight', 'a b', { sideSize: 1 }), pairNextRound));
    const table = tableOver(CLUB, [night]);
    expect([night.status, phaseOf(table, table.period.to)]).toEqual(['running', 'over']);
    expect(tableText(table)).toBe('1 a 25, 2 b 18');
  });

  test('counts a league in the season of its middle match day', () => {
    const league = event('a b c d', { ...leagueSettings(), date: '2026-12-28' });
    const rowsIn = (year) =>
      tableOver(CLUB, [league], { from: `${year}-01-01`, to: `${year}-12-31` }).rows.length;
    expect([rowsIn(2026), rowsIn(2027)]).toEqual([0, 4]);
  });

  test('names no champion while an event is being played', () => {
    const events = [event('a b'), started('roundRobin', 'b a c')];
    const table = tableOver(CLUB, events);
    const { from, to } = table.period;
    expect(tableText(table)).toBe('1 a 25, 2 b 18');
    const phases = [from - 1, from, to - 1, to].map((now) => phaseOf(table, now));
    expect(phases).toEqual(['upcoming', 'running', 'running', 'waiting']);
    expect(phaseOf(tableOver(CLUB, events, { leftOut: ['e1'] }), to)).toBe('over');
  });

  test('lists its leaders, a player’s place and a spreadsheet', () => {
    const table = tableOver(CLUB, [event('a b c'), event('b a')]);
    expect(listedSeason(table).leaders.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(placesOf([table], 'c')).toMatchObject([{ rank: 3, points: 15, field: 3 }]);
    expect(placesOf([table], 'd')).toEqual([]);
    expect(seasonSheet(table).at(-1)).toEqual(['Summer', 3, 'C', 15, 1, 0, 15, null]);
  });

  const FORMATS = [
    'roundRobin',
    'singleElimination',
    'doubleElimination',
    'swiss',
    'rotating',
    'groups',
    'heats',
  ];
  const anyEvent = fc
    .tuple(fc.constantFrom(...FORMATS), fc.shuffledSubarray(LETTERS, { minLength: 6 }), fc.nat())
    .map(([format, field, seed]) => {
      const random = seededRandom(seed);
      const scoresOf = ({ sides }) => {
        const winner = Math.floor(random() * sides.length);
        return sides.map((_, side) => (side === winner ? 50 : 10 + side));
      };
      return playOut(started(format, field.join(' ')), scoresOf);
    });

  test('hands out the same points in every format, in any order, and no more under best N', () => {
    const anyEvents = fc.array(anyEvent, { minLength: 1, maxLength: 3 });
    const check = (events, best) => {
      const table = tableOver(CLUB, events);
      const perEvent = sum(DEFAULT_POINTS.places.slice(0, LETTERS.length));
      expect(sum(table.rows.map(({ points }) => points))).toBeCloseTo(perEvent * events.length);
      const ranks = ({ rows }) => rows.map(({ rank, member }) => [rank, member.id]);
      expect(ranks(tableOver(CLUB, events.toReversed()))).toEqual(ranks(table));
      for (const { points, results } of tableOver(CLUB, events, { best }).rows) {
        const falling = results.map((result) => result.points).sort((a, b) => b - a);
        expect(points).toBeCloseTo(sum(falling.slice(0, best)));
      }
    };
    fc.assert(fc.property(anyEvents, fc.integer({ min: 1, max: 3 }), check), {
      seed: 20,
      numRuns: 20,
    });
  });
});

describe('a table of matches', () => {
  const tableOf = (club, season) => tableOver(club, [], { source: 'matches', ...season });

  test.each([
    ['a>b a>c b=c', {}, '1 a 4, 2 b 1, 2 c 1'],
    ['ab>cd', { win: 3, loss: 1 }, '1 a 3, 1 b 3, 3 c 1, 3 d 1'],
    ['a>b>c', {}, '1 a 2, 2 b 0, 2 c 0'],
    ['b>c a=d a=d', {}, '1 b 2, 2 a 2, 2 d 2, 4 c 0'],
    ['b>c a>c c>a', {}, '1 b 2, 2 a 2, 3 c 2'],
    ['a>b', { game: 'euchre' }, ''],
  ])('%s with %o', (line, season, table) => {
    expect(tableText(tableOf(clubOf(line), season))).toBe(table);
  });

  test('leaves out guests, and what is deleted, void or unfinished', () => {
    const matches = results('a>b c>b d>b e>b f>b');
    for (const [at, standing] of ['unrated', 'deleted', 'void', 'playing'].entries())
      matches[at].standing = standing;
    const players = [withEvents('f', { type: 'madeGuest' })];
    expect(tableText(tableOf(clubOf(matches, { players })))).toBe('1 a 2, 2 b 0');
  });

  test.each([
    ['Europe/Helsinki', '2026-12-31T21:59:59Z', 2],
    ['Europe/Helsinki', '2026-12-31T22:00:00Z', 0],
    ['America/Chicago', '2027-01-01T05:59:59Z', 2],
    ['Asia/Tokyo', '2024-12-31T15:00:00Z', 2],
    ['Asia/Tokyo', '2024-12-31T14:59:59Z', 0],
  ])('in %s, a match at %s gives %i rows', (zone, time, rows) => {
    const [match] = results('a>b');
    const club = clubOf([{ ...match, playedAt: Date.parse(time) / 1000 }]);
    expect(tableOf(club, { zone }).rows).toHaveLength(rows);
  });

  test('two seasons that meet count every match once', () => {
    const zones = fc.constantFrom('UTC', 'Pacific/Kiritimati', 'America/Los_Angeles');
    const check = (matches, day, zone) => {
      const club = clubOf(matches);
      const pointsOf = (id, season) =>
        tableOf(club, { zone, ...season }).rows.find(({ member }) => member.id === id)?.points ?? 0;
      for (const id of LETTERS) {
        const halves = [{ to: `2025-06-${day}` }, { from: `2025-06-${day + 1}` }];
        expect(sum(halves.map((half) => pointsOf(id, half)))).toBe(pointsOf(id, {}));
      }
    };
    fc.assert(fc.property(anyResults, fc.integer({ min: 14, max: 29 }), zones, check), {
      seed: 20,
      numRuns: 40,
    });
  });
});

test('a season’s rankings count its own games, and its ratings run on from before it', () => {
  const check = (matches, first, days) => {
    const period = { from: DAY_ONE + first * DAY, to: DAY_ONE + (first + days) * DAY };
    const club = clubOf(matches);
    const part = ladderWithin(rateGame(club, 'molkky'), period);
    const untilItsEnd = rateGame(clubOf(matches.slice(0, first + days)), 'molkky');
    const inside = matches.slice(first, first + days);
    const gamesOf = (id) => inside.filter(({ sides }) => sides.flat().includes(id)).length;
    const rows = rankings(club, part);
    expect(rows.map(({ member }) => member.id).sort()).toEqual(LETTERS.filter(gamesOf));
    for (const { member, rating, games } of rows) {
      expect(games).toBe(gamesOf(member.id));
      expect(rating).toBeCloseTo(careerOf(untilItsEnd, member).rating);
    }
  };
  fc.assert(fc.property(anyResults, fc.nat(10), fc.nat(10), check), { seed: 20 });
});
