import { expect, test } from 'vitest';
import {
  eventResultsSheet,
  eventTableSheet,
} from '../../../../src/domain/formats/sheets/export/event-sheets.ts';
import { entrantsIn } from '../../../../src/domain/tournaments/fixture.ts';
import { PROGRESSIVE_TIE_BREAKS } from '../../../../src/domain/tournaments/player-tables.ts';
import { sheet } from '../../../../src/games/euchre/club/sheet.ts';
import { dueNow, nameOf, playOut, score, started } from '../../support/tournaments.ts';

const progressive = (field, rounds) =>
  started('rotating', field, {
    rounds,
    progressive: true,
    criteria: [...PROGRESSIVE_TIE_BREAKS],
    placeNames: ['Clubs', 'By the window'],
  });
const order = ({ ranking }) => ranking.map((row) => nameOf(row.entrant));
const namesAt = (fixture) => entrantsIn(fixture).map(nameOf);

test('each player takes the pair’s points, and total points come before games won', () => {
  const first = progressive(8, 1);
  const [one, two] = dueNow(first);
  const view = score(score(first, one, [12, 9]), two, [7, 5]);
  expect(view.ranking.map(({ tally }) => `${tally.points} ${tally.won}`)).toEqual(
    ['12 1', '9 0', '7 1', '5 0'].flatMap((row) => [row, row]),
  );
});

test('level points go to games won, and then to the loners that a player made', () => {
  const first = progressive(8, 1);
  const [one, two] = dueNow(first);
  const [a, b] = namesAt(two).slice(0, 2).sort();
  const loners = [
    namesAt(two)
      .slice(0, 2)
      .map((name) => Number(name === b)),
    [0, 0],
  ];
  const view = score(score(first, one, [12, 9]), two, [9, 5], { loners });
  expect(order(view).slice(2, 4)).toEqual([b, a]);
  expect(view.ranking[2]).toMatchObject({ tally: { loners: 1, decidedBy: 'loners' } });
  expect(order(view).slice(4, 6).sort()).toEqual(namesAt(one).slice(2).sort());
});

test('where rests are unequal, points count for each round played', () => {
  const first = progressive(5, 2);
  const once = score(first, dueNow(first)[0], [4, 3]);
  const [last] = dueNow(once);
  const late = namesAt(last).find((name) => !namesAt(first.fixtures[0]).includes(name));
  const view = score(once, last, namesAt(last).indexOf(late) < 2 ? [9, 8] : [8, 9]);
  expect(order(view)[0]).toBe(late);
  expect(view.ranking[0].tally).toMatchObject({ points: 9, played: 1, rests: 1 });
  expect(view.ranking[1].tally.points).toBeGreaterThan(9);
});

test('the results go out in the columns of the game’s own file, and the table round by round', () => {
  const view = playOut(progressive(8, 2), () => [9, 6]);
  const [header, first, second] = eventResultsSheet(view, sheet.results, (id) => id);
  const [a, c, b, d] = namesAt(view.fixtures[0]);
  expect(header).toEqual(sheet.results.template[0]);
  expect(first).toEqual(['Open', 1, 'Clubs', a, b, c, d, 9, 6, 'Odds', '2026-06-14']);
  expect(second[2]).toBe(2);
  expect(eventTableSheet(view, (id) => id).slice(0, 2)).toEqual([
    ['Place', 'Name', 'Round 1', 'Round 2', 'Points', 'Points against', 'Played', 'Won', 'Rests'],
    [1, order(view)[0], 9, 9, 18, 12, 2, 2, 0],
  ]);
});
