import { expect, test } from 'vitest';
import {
  gamesByWeek,
  partnerNetwork,
  ratingDistribution,
} from '../../../../src/domain/club/analytics.ts';
import { rateGame } from '../../../../src/domain/club/ladder.ts';
import { partnerships } from '../../../../src/domain/club/partners-and-rivals.ts';
import { DAY, forgottenGames, resultsToBackUp } from '../../../../src/domain/club/reminders.ts';
import { clubOf, DAY_ONE, results } from '../../support/club.ts';

test.each([
  [[], []],
  [[1000], ['1000-1009: 1']],
  [
    [984, 999.6, 1004],
    ['980-989: 1', '990-999: 0', '1000-1009: 2'],
  ],
])('the ratings %j fall in the bands %j', (ratings, bands) => {
  expect(
    ratingDistribution(ratings).map(({ from, to, players }) => `${from}-${to}: ${players}`),
  ).toEqual(bands);
});

test('a wide spread gets wide bands, and loses nobody', () => {
  const bands = ratingDistribution([-20, 700, 1000, 2300]);
  expect(bands.length).toBeLessThan(10);
  expect(bands.reduce((sum, { players }) => sum + players, 0)).toBe(4);
});

test('the calendar runs from a Monday to the last day', () => {
  const wednesday = Date.UTC(2026, 5, 17) / 1000 / DAY;
  const weeks = gamesByWeek([wednesday, wednesday, wednesday - 9, wednesday - 10], wednesday, 2);
  expect(weeks.map((days) => days.map(({ games }) => games).join(''))).toEqual(['1000000', '002']);
});

test('the network keeps the strongest partnerships that fit', () => {
  const club = clubOf('ab>cd ab>cd ac>ef');
  const { members, links } = partnerNetwork(partnerships(club, rateGame(club, 'molkky')), 4);
  expect(members.map(({ id }) => id)).toEqual(['a', 'b', 'c', 'd']);
  expect(links.map(({ member, partner }) => member.id + partner.id)).toEqual(['ab', 'cd', 'ac']);
});

test.each([
  [19, 0, 20, 0],
  [20, 0, 20, 20],
  [20, DAY_ONE, 20, 0],
  [2, 0, 30, 2],
])('%i results, backed up at %i, on day %i: %i to back up', (count, backedUpAt, day, due) => {
  const club = clubOf('a>b '.repeat(count));
  expect(resultsToBackUp(club, backedUpAt, DAY_ONE + day * DAY)).toBe(due);
});

test('a game is forgotten after a day without play', () => {
  const club = clubOf(results('a>b a>b').map((match) => ({ ...match, standing: 'playing' })));
  expect(forgottenGames(club, DAY_ONE + DAY).map(({ id }) => id)).toEqual(['m0']);
});
