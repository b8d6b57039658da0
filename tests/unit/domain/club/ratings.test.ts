import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildClub } from '../../../../src/domain/club/club.ts';
import { directoryOf } from '../../../../src/domain/club/directory.ts';
import {
  appearanceIn,
  careerOf,
  rateGame,
  totalUp,
  trendOf,
} from '../../../../src/domain/club/ladder.ts';
import {
  partnerships,
  partnersOf,
  rivalsOf,
} from '../../../../src/domain/club/partners-and-rivals.ts';
import { earnedRatings, rankings } from '../../../../src/domain/club/rankings.ts';
import { NO_SETTINGS } from '../../../../src/domain/club/settings.ts';
import { STANDINGS } from '../../../../src/domain/club/summary.ts';
import { withShuffle } from '../../support/arbitraries.ts';
import { anyResults, clubOf, DAY_ONE, ratingsOf, results, withEvents } from '../../support/club.ts';
import { byId, player } from '../../support/players.ts';

test.each([
  ['a win between equals', 'a>b', { a: 1016, b: 984 }],
  ['two new pairs', 'ab>cd', { a: 1016, b: 1016, c: 984, d: 984 }],
  ['a tie between equals', 'a=b', { a: 1000, b: 1000 }],
  ['a win from below', 'a>b b>c', { a: 1016, b: 1000.74, c: 983.26 }],
  ['a tie with somebody weaker', 'a>b a=b', { a: 1014.53, b: 985.47 }],
  ['three sides', 'a>b>c', { a: 1016, b: 1000, c: 984 }],
  ['a shared second place', 'a>b=c', { a: 1016, b: 992, c: 992 }],
  ['a side rated as its mean', 'a>b ab>cd', { a: 1032, b: 1000, c: 984, d: 984 }],
])('%s: %s', (_, line, ratings) => {
  expect(ratingsOf(clubOf(line))).toEqual(ratings);
});

test.each(['deleted', 'unrated', 'forfeited', 'abandoned', 'playing', 'contested'])(
  'with the first game %s, the ratings are those of the second alone',
  (standing) => {
    const [first, second] = results('a>b b>c');
    expect(ratingsOf(clubOf([{ ...first, standing }, second]))).toEqual({ b: 1016, c: 984 });
  },
);

test('a career’s running totals are those of its appearances', () => {
  fc.assert(
    fc.property(anyResults, fc.infiniteStream(fc.constantFrom(...STANDINGS)), (all, standings) => {
      const matches = all.map((match) => ({ ...match, standing: standings.next().value }));
      for (const career of rateGame(clubOf(matches), 'molkky').careers.values()) {
        const { appearances, totals, trend, start, rating } = career;
        const { change, ...counts } = totalUp(appearances);
        expect(totals).toEqual({ ...counts, change: expect.closeTo(change, 6) });
        expect(trend).toBeCloseTo(trendOf(appearances), 6);
        expect(rating).toBe(appearances.at(-1)?.rating ?? start);
      }
    }),
  );
});

test('the trend is the change over the last five games', () => {
  const { careers } = rateGame(clubOf('a>b a>c a>d a>e a>f a>g a>h'), 'molkky');
  const { trend, rating, appearances } = careers.get('a');
  expect(trend).toBeCloseTo(rating - appearances[1].rating, 6);
  expect(trend).toBeGreaterThan(60);
});

test('each game has ratings of its own', () => {
  const [first, second] = results('a>b b>a');
  const club = clubOf([first, { ...second, game: 'other' }]);
  expect(ratingsOf(club)).toEqual({ a: 1016, b: 984 });
  expect(ratingsOf(club, 'other')).toEqual({ a: 984, b: 1016 });
});

test('matches count by time, then sequence number, then id', () => {
  const [first, second] = results('a>b b>c');
  const ratingOfA = (changes) => ratingsOf(clubOf([first, { ...second, ...changes }])).a;
  const sameTime = { playedAt: first.playedAt };
  expect(ratingOfA({ playedAt: 0 })).toBe(1016.74);
  expect(ratingOfA({ ...sameTime, sequence: 1, id: 'a' })).toBe(1016);
  expect(ratingOfA({ ...sameTime, sequence: 0, id: 'a' })).toBe(1016.74);
});

test('the start and K are settings, and a player can have a start of their own', () => {
  const settings = [
    { type: 'startSet', rating: 1500 },
    { type: 'kSet', k: 22 },
  ];
  const seeded = { type: 'seeded', game: 'molkky', rating: 1900 };
  const ratings = (...changes) =>
    ratingsOf(clubOf('a>b', { settings, players: [withEvents('a', ...changes)] }));
  expect(ratings()).toEqual({ a: 1511, b: 1489 });
  expect(ratings(seeded)).toEqual({ a: 1902, b: 1498 });
  expect(ratings(seeded, { ...seeded, rating: null })).toEqual(ratings());
  expect(ratings({ ...seeded, game: 'other' })).toEqual(ratings());
});

test('an opponent whose record is lost is still rated as one', () => {
  const club = buildClub(results('a>b a>b'), byId(player('a', 'A')), NO_SETTINGS);
  expect(ratingsOf(club).a).toBe(ratingsOf(clubOf('a>b a>b')).a);
});

test('singles neither make nor lose points, in whatever order the matches are read', () => {
  fc.assert(
    fc.property(withShuffle(anyResults), ([matches, shuffled]) => {
      const club = clubOf(matches);
      const ladder = rateGame(club, 'molkky');
      const total = club.members.reduce((sum, one) => sum + careerOf(ladder, one).rating, 0);
      expect(total).toBeCloseTo(6000, 6);
      expect(ratingsOf(clubOf(shuffled))).toEqual(ratingsOf(club));
    }),
  );
});

test('deleting or archiving a player changes nobody’s rating', () => {
  fc.assert(
    fc.property(anyResults, fc.constantFrom('deleted', 'archived'), (matches, type) => {
      const players = [withEvents('a', { type })];
      expect(ratingsOf(clubOf(matches, { players }))).toEqual(ratingsOf(clubOf(matches)));
    }),
  );
});

function table(club, options) {
  return rankings(club, rateGame(club, 'molkky'), options).map(
    ({ rank, member, wins, games }) => `${rank} ${member.name} ${wins}/${games}`,
  );
}

test('those who tie are listed by name, whatever their ids', () => {
  const players = [withEvents('a', { type: 'renamed', name: 'Zoe' })];
  expect(table(clubOf('ab>cd', { players })).slice(0, 2)).toEqual(['1 B 1/1', '1 Zoe 1/1']);
});

test('ratings that are shown alike share a rank', () => {
  const players = [withEvents('c', { type: 'seeded', game: 'molkky', rating: 1001 })];
  // C has 1016.95, D 984.05, A 1016 and B 984.
  expect(table(clubOf('a>b c>d', { players }))).toEqual([
    '1 C 1/1',
    '2 A 1/1',
    '3 D 0/1',
    '3 B 0/1',
  ]);
});

const fromDay = (from, to) => ({ from: DAY_ONE + from * 86_400, to: DAY_ONE + to * 86_400 });

test.each([
  ['equal ratings share a rank', 'ab>cd', {}, ['1 A 1/1', '1 B 1/1', '3 C 0/1', '3 D 0/1']],
  ['a tie is nobody’s win', 'a=b', {}, ['1 A 0/1', '1 B 0/1']],
  ['a minimum of games', 'a>b b>c', { minGames: 2 }, ['1 B 1/2']],
  ['a period', 'a>b b>c c>a', { period: fromDay(1, 2) }, ['1 B 1/1', '2 C 0/1']],
  ['on points', 'a>b b>c', { by: (row) => row.points }, ['1 B 1/2', '2 A 1/1', '3 C 0/1']],
])('rankings: %s', (_, line, options, rows) => {
  expect(table(clubOf(line), options)).toEqual(rows);
});

test('archived and deleted players are not ranked', () => {
  const players = [withEvents('a', { type: 'archived' }), withEvents('b', { type: 'deleted' })];
  expect(table(clubOf('a>b>c', { players }))).toEqual(['1 C 0/1']);
});

test('partners and head-to-head', () => {
  const club = clubOf('ab>cd cd>ab ac=bd d>a>b');
  const ladder = rateGame(club, 'molkky');
  const a = club.memberOf.get('a');
  const [withB, withC] = partnersOf(club, ladder, a);
  expect(withB).toMatchObject({ games: 2, winRate: 0.5, lastPlayedAt: DAY_ONE + 86_400 });
  expect(withB.change).toBeCloseTo(-1.47, 2);
  expect(withC).toMatchObject({ partner: { id: 'c' }, games: 1, wins: 0, change: 0 });
  expect(
    rivalsOf(club, ladder, a).map((row) => [row.opponent.id, row.ahead, row.level, row.behind]),
  ).toEqual([
    ['d', 1, 1, 2],
    ['c', 1, 0, 1],
    ['b', 1, 1, 0],
  ]);
  const pairs = partnerships(club, ladder).map(({ member, partner }) => member.id + partner.id);
  expect(pairs).toEqual(['ab', 'cd', 'ac', 'bd']);
});

const standing = (line, ...standings) =>
  results(line).map((match, at) => ({ ...match, standing: standings[at] ?? 'rated' }));

test('seven finished games and three wins are that everywhere, though Elo takes two', () => {
  const unrated = ['unrated', 'unrated', 'unrated', 'unrated', 'forfeited'];
  const uncounted = ['abandoned', 'void', 'deleted', 'playing'];
  const line = 'ab>cd ab>cd cd>ab cd>ab cd>ab ab>cd ab>cd ab>cd ab>cd ab>cd cd>ab';
  const club = clubOf(standing(line, ...unrated, ...uncounted));
  const ladder = rateGame(club, 'molkky');
  const tom = club.memberOf.get('a');
  const isTom = ({ member }) => member === tom;
  const figures = { games: 7, wins: 3 };

  expect(careerOf(ladder, tom)).toMatchObject({ totals: figures, ratedGames: 2 });
  expect(directoryOf(club).find(isTom).games).toBe(7);
  expect(rankings(club, ladder).find(isTom)).toMatchObject(figures);
  expect(rankings(club, ladder, { period: fromDay(0, 99) }).find(isTom)).toMatchObject(figures);
  expect(partnersOf(club, ladder, tom)).toMatchObject([figures]);
  expect(rivalsOf(club, ladder, tom)[0]).toMatchObject({ games: 7, ahead: 3, behind: 4 });
  expect(ladder.matches).toHaveLength(7);
  expect(ratingsOf(club)).toEqual(ratingsOf(clubOf('ab>cd cd>ab')));
  expect(appearanceIn(ladder, 'm0', 'a')).toBeUndefined();
});

test('somebody with no rated game is listed last and unranked, except in a table by wins', () => {
  const club = clubOf(standing('c>a a>b c>b', 'unrated'));
  const firstTwoDays = { period: fromDay(0, 2) };
  expect(table(club, firstTwoDays)).toEqual(['1 A 1/2', '2 B 0/1', 'null C 1/1']);
  expect(table(club, { ...firstTwoDays, by: (row) => row.wins })).toContain('1 C 1/1');
  const young = clubOf(standing('c>a a>b', 'unrated'));
  expect(table(young)).toEqual(table(club, firstTwoDays));
  expect(earnedRatings(young, rateGame(young, 'molkky'))).toEqual([1016, 984]);
});
