import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rateGame } from '../../../../../src/domain/club/ladder.ts';
import { rankings } from '../../../../../src/domain/club/rankings.ts';
import { editsFor } from '../../../../../src/domain/club/result-edit.ts';
import { appendEvents } from '../../../../../src/domain/core/record.ts';
import { makeCsv } from '../../../../../src/domain/formats/sheets/csv.ts';
import { overviewOf } from '../../../../../src/domain/tournaments/analytics.ts';
import { makeOutcomeCache, parseOutcomeCache } from '../../../../../src/storage/outcome-cache.ts';
import { LOG_SHAPES, logRows } from '../../../../support/logs.ts';
import { GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

const NAMES = ['Zoë', 'Ilkka', 'Mia Li', 'Noa', 'Sören'];

/** Few names and scores, so that rematches with the very same result are common. */
const game = fc
  .record({
    names: fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 4 }),
    low: fc.constantFrom(6, 31),
    homeWins: fc.boolean(),
  })
  .map(({ names, low, homeWins }) => [
    [names.slice(0, 2), homeWins ? 50 : low],
    [names.slice(2), homeWins ? low : 50],
  ]);

const dated = (games) =>
  games.map((sides, at) => ({ sides, date: `2026-05-${13 + Math.floor(at / 4)}` }));

function resultsOf(games, { hasScores = true }) {
  return games.map(({ date, sides }) => {
    const named = sides.map(
      ([names, score]) => `${score === 50 ? 1 : 2}. ${names.toSorted()} ${hasScores ? score : '-'}`,
    );
    return `${Date.parse(date) / 86_400_000} ${named.sort().join(' ')}`;
  });
}

const saving = fc.record({
  between: fc.constantFrom(',', ';', '\t'),
  end: fc.constantFrom('\n', '\r\n', '\r'),
  above: fc.constantFrom([], ['Our league', ''], ['Results;2026', 'Kept by Noa, on Sundays']),
  header: fc.constantFrom(
    (text) => text,
    (text) => text.toUpperCase().replace(' ', '_'),
  ),
});

function save(shape, games, { between, end, above, header }) {
  const [titles, ...rows] = logRows(shape, games);
  return [...above, ...[titles.map(header), ...rows].map((row) => row.join(between))].join(end);
}

const countsOf = ({ rows }) => {
  const verdicts = rows.filter(({ lead }) => !lead).map(({ verdict }) => verdict);
  return ['add', 'update', 'fail'].map(
    (one) => verdicts.filter((verdict) => verdict === one).length,
  );
};

test.each(Object.entries(LOG_SHAPES))(
  '%s: a later copy, however it is saved, adds its new rows and corrects a changed one',
  (name, shape) => {
    const [earlier, later] = [5, 0].map((minLength) => fc.array(game, { minLength, maxLength: 8 }));
    fc.assert(
      fc.property(earlier, later, fc.nat(), saving, saving, (old, added, at, first, second) => {
        const club = new TestClub();
        club.import(save(name, dated(old), first));
        expect(club.results()).toEqual(resultsOf(dated(old), shape));

        const grown = dated([...old, ...added]);
        expect(countsOf(club.import(save(name, grown, second)))).toEqual([added.length, 0, 0]);
        expect(club.results()).toEqual(resultsOf(grown, shape));

        const { date, sides } = grown[at % grown.length];
        const turned = sides.map(([names], side) => [names, sides[1 - side][1]]);
        const corrected = dated([...old, ...added, old[0]]).with(at % grown.length, {
          date,
          sides: turned,
        });
        expect(countsOf(club.import(save(name, corrected, first)))).toEqual([1, 1, 0]);
        expect(club.results().sort()).toEqual(resultsOf(corrected, shape).sort());
      }),
      { numRuns: 20 },
    );
  },
);

test('a log with neither dates nor scores grows by its new rows, though they repeat old ones', () => {
  const club = new TestClub();
  const week = ['Winner,Loser', 'A,B', 'B,A', 'A,B'];
  club.import(lines(...week));
  expect(outcomes(club.import(lines(...week, 'A,B', 'B,A')))).toEqual([
    ...['known', 'known', 'known'],
    ...['add', 'add'],
  ]);
});

test.each([
  [['2026-05-01,A,B', ',C,D'], ['2026-05-01,A,B', ',C,D', '2026-05-15,A,C'], 'known known add'],
  [
    ['2026-05-01,A,B', '2026-05-01,C,D'],
    ['2026-05-01,A,E', '2026-05-01,C,D', '2026-05-02,B,C'],
    'update known add',
  ],
  [[',A,B', ',C,D'], ['2026-05-01,A,B', '2026-05-02,C,D'], 'update update'],
])('a log of two rows grows rightly too: %j', (first, second, expected) => {
  const club = new TestClub();
  club.import(lines('Date,Winner,Loser', ...first));
  expect(outcomes(club.plan(lines('Date,Winner,Loser', ...second))).join(' ')).toBe(expected);
});

const UNDATED = {
  X: 'Ann,50,Bo,10',
  x: 'Ann,50,Bo,12',
  w: 'Ann,50,Bo,30',
  Y: 'Cy,50,Di,20',
  Z: 'Ed,50,Flo,5',
  V: 'Gus,50,Hal,7',
};

/** Each letter is a row. Each copy is imported a day after the last, with the preselected answers. */
test.each([
  ['an equal result is added at the end', 'XYZ XYZX', '...+', 'X0 Y0 Z0 X1'],
  ['an equal result is added at the top', 'XYZ XVXYZ', '++...', 'X0 Y0 Z0 X1 V1'],
  ['an equal result is put in the middle', 'YZVX YXZVX', '.+...', 'Y0 Z0 V0 X0 X1'],
  ['the earlier of two is corrected', 'XYZ XYZX xYZX', '~...', 'x0 Y0 Z0 X1'],
  ['the later of two is corrected', 'XYZ XYZX XYZx', '...~', 'X0 Y0 Z0 x1'],
  ['the earlier is corrected, newest first', 'YZX XYZX XYZx', '...~', 'Y0 Z0 x0 X1'],
  ['the later is corrected, newest first', 'YZX XYZX xYZX', '~...', 'Y0 Z0 X0 x1'],
  ['a corrected result comes again', 'XYZ xYZX', '~..+', 'x0 Y0 Z0 X1'],
  ['a corrected result comes twice more', 'XYZ xYZX xYZXX', '....+', 'x0 Y0 Z0 X1 X2'],
  ['a row is corrected into an equal one', 'xYZ xYZX XYZX', '~...', 'X0 Y0 Z0 X1'],
  ['a rematch stands above a correction', 'YXZV wYxZV', '+.~..', 'Y0 x0 Z0 V0 w1'],
  ['one of two is taken out, and one corrected', 'XYZV XYZVX YZVx', '...~', 'X0 Y0 Z0 V0 x1'],
  ['two rows change places', 'XxYZV xXYZV', '.....', 'X0 x0 Y0 Z0 V0'],
  ['the log is sorted anew', 'XYZVx xVZYXX', '.....+', 'X0 Y0 Z0 V0 x0 X1'],
])('without dates, each match keeps its day when %s', (_, copies, verdicts, expected) => {
  const club = new TestClub();
  const files = copies
    .split(' ')
    .map((copy) => lines(GENERAL, ...[...copy].map((row) => UNDATED[row])));
  const last = files.map((file, day) => club.import(file, { day: 20_000 + day })).at(-1);
  const marks = { known: '.', add: '+', update: '~' };
  expect(
    outcomes(last)
      .map((verdict) => marks[verdict])
      .join(''),
  ).toBe(verdicts);
  const results = expected.split(' ').map(([row, day]) => {
    const [winner, high, loser, low] = UNDATED[row].split(',');
    return `${20_000 + Number(day)} 1. ${winner} ${high} 2. ${loser} ${low}`;
  });
  expect(club.results()).toEqual(results);
  expect(club.plan(files.at(-1)).changes).toEqual([]);
});

test.each(Object.keys(LOG_SHAPES))('%s: without dates, the new rows alone are added', (name) => {
  const weeks = fc.array(fc.array(game, { minLength: 3, maxLength: 6 }), {
    minLength: 3,
    maxLength: 3,
  });
  const canGrowUp = !name.startsWith('a row for');
  fc.assert(
    fc.property(weeks, fc.boolean(), ([first, ...later], atTop) => {
      const club = new TestClub();
      const file = (games) =>
        lines(
          ...logRows(
            name,
            games.map((sides) => ({ sides, date: '' })),
          ).map((row) => row.join()),
        );
      let log = first;
      club.import(file(log), { day: 20_000 });
      for (const [week, games] of later.entries()) {
        // Every week repeats a result of the first.
        const added = [...games, first[1]];
        const [before, growsUp] = [club.results(), atTop && canGrowUp];
        log = growsUp ? [...added, ...log] : [...log, ...added];
        const date = new Date((20_001 + week) * 86_400_000).toISOString();
        club.import(file(log), { day: 20_001 + week });
        const news = resultsOf(
          added.map((sides) => ({ sides, date })),
          LOG_SHAPES[name],
        );
        expect(club.results()).toEqual([...before, ...news]);
      }
    }),
    { numRuns: 10 },
  );
});

test('a player who is added late to an undated match leaves it on its day', () => {
  const club = new TestClub();
  const log = ['Game,Name,Score', '1,A,50', '1,B,3', '2,A,7', '2,C,50', '3,B,50', '3,C,1'];
  club.import(lines(...log), { day: 20_000 });
  club.import(lines(...log, '1,D,9'));
  expect(club.results().map((result) => result.split(' ')[0])).toEqual(['20000', '20000', '20000']);
  expect(club.results()).toContain('20000 1. A 50 2. D 9 3. B 3');
});

const WINNERS = lines('Date,Winner,Loser', '2026-05-01,A,B', '2026-05-02,A,C');
const SCORED = lines(`Date,${GENERAL}`, '2026-05-01,B,31,A,50');

test('a result without a score is rated, adds no points, and survives every copy', () => {
  const club = new TestClub();
  club.import(WINNERS);
  club.import(lines(`Date,${GENERAL}`, '2026-05-03,A,12,B,50'));
  const [top] = rankings(club.club, rateGame(club.club, 'molkky'));
  expect(top).toMatchObject({ member: { name: 'A' }, games: 3, wins: 2, points: 12 });
  expect(parseOutcomeCache(makeOutcomeCache(club.club.matches))).toEqual(club.club.matches);

  const [restored, imported] = [new TestClub(), new TestClub()];
  restored.restore(club.backup());
  imported.import(club.export().matches);
  expect([restored.results(), imported.results()]).toEqual([club.results(), club.results()]);
  expect(outcomes(club.plan(club.export().matches))).toEqual(['known', 'known', 'known']);
});

test('a file that says only who won neither doubles a game nor takes away its scores', () => {
  const club = new TestClub();
  club.import(SCORED);
  expect(outcomes(club.import(WINNERS))).toEqual(['known', 'add']);
  expect(club.results()).toEqual(['20574 1. A 50 2. B 31', '20575 1. A - 2. C -']);
});

test('scores that are filled in later correct the result', () => {
  const club = new TestClub();
  const log = (score) =>
    lines(
      'Date,Winner,Loser,Score',
      `2026-05-01,A,B,${score}`,
      '2026-05-02,A,C,',
      '2026-05-02,B,C,',
    );
  club.import(log(''));
  expect(outcomes(club.import(log('50-31')))).toEqual(['update', 'known', 'known']);
  expect(club.results()[0]).toBe('20574 1. A 50 2. B 31');
  club.undo();
  expect(club.results()[0]).toBe('20574 1. A - 2. B -');
});

test('in a tournament, a result without a score is a win that adds no points', () => {
  const club = new TestClub();
  club.import(lines('Name,Format', 'Cup,Round robin'));
  const text = lines('Winner,Loser,Score', 'A,B,', 'A,C,50-10', 'B,C,');
  club.import(text, { tournament: club.tournament.id });
  const figures = club.tournament.ranking.map(({ tally }) => [tally.won, tally.sets, tally.points]);
  expect(figures).toEqual([
    [2, 2, 50],
    [1, 1, 0],
    [0, 0, 10],
  ]);
  expect(overviewOf(club.tournament)).toMatchObject({ played: 3, averageScore: 30 });
});

test.each(['players', 'rankings'])('the %s export brings the club’s starting rating', (kind) => {
  const club = new TestClub();
  club.write({ club: appendEvents(club.settings, [{ type: 'startSet', rating: 1500 }], 0) });
  club.import(SCORED);
  const other = new TestClub();
  other.import(club.export()[kind]);
  other.import(club.export().matches);
  for (const phone of [club, other]) phone.import(lines(GENERAL, 'A,50,Newcomer,1'));
  expect([other.club.settings.start, other.rankings()]).toEqual([1500, club.rankings()]);
  other.undo(0);
  expect(other.club.settings.start).toBe(1000);
});

test.each([
  ['A,0,B,0,Side 2', 'a walkover'],
  ['A,20,B,35,Side 2', 'a game that was given up'],
])('%s, %s, can be corrected into a rated result after a round trip', (row) => {
  const club = new TestClub();
  club.import(
    makeCsv(
      [`${GENERAL},Forfeit`, row].map((line) => line.split(',')),
      ',',
    ),
  );
  const other = new TestClub();
  other.import(club.export().matches);
  const [view] = other.views.values();
  const outcome = { places: [1, 2], scores: [50, 35] };
  other.append(view.id, ...editsFor(view, { ...view.setup, rated: view.setup.rated, outcome }));
  expect(other.rankings()[0]).toEqual([1, 'A', 1016, 1, 1]);
});
