import { describe, expect, test } from 'vitest';
import {
  answering,
  EUCHRE,
  GENERAL,
  lines,
  outcomes,
  questionsOf,
  TestClub,
} from '../../../support/sheets.ts';

const DATED = `Date,${GENERAL}`;
const ROWS = {
  [DATED]: ['2026-05-14,A,50,B,30', '2026-05-14,C,50,D,20', '2026-05-14,A,41,C,50'],
  [GENERAL]: ['A,50,B,30', 'C,50,D,20', 'A,41,C,50'],
  [EUCHRE]: ['May,1,1,A,B,C,D,10,3,', 'May,1,2,E,F,G,H,5,9,', 'May,2,1,A,E,B,F,7,8,'],
};
const fileOf = (header, ...more) => lines(header, ...ROWS[header], ...more);

function clubWith(...files) {
  const club = new TestClub();
  for (const file of files) club.import(file);
  return club;
}

const CORRECTIONS = [
  ['a score', DATED, 'B,30', 'B,35'],
  ['the winner', DATED, 'A,50,B,30', 'B,50,A,30'],
  ['the opponent', DATED, 'B,30', 'Z,30'],
  ['the date', DATED, '14,A,50', '13,A,50'],
  ['a score without a date', GENERAL, 'B,30', 'B,35'],
  ['the opponent without a date', GENERAL, 'A,50,B', 'Z,50,B'],
  ['a score at a table', EUCHRE, '10,3', '3,10'],
  ['a partner', EUCHRE, 'A,B,C,D', 'A,B,Z,D'],
  ['a score and the event', EUCHRE, /May(,1,1,A,B,C,D),10/, 'June$1,11'],
];

describe.each([
  ['format 2', (club) => club],
  ['format 1', (club) => club.forgetRows()],
])('after an import of %s', (_, aged) => {
  test.each(CORRECTIONS)('correcting %s gives what that file alone does', (_, header, from, to) => {
    const [old, corrected] = [fileOf(header), fileOf(header).replace(from, to)];
    const club = aged(clubWith(old));
    const before = club.results();
    expect(outcomes(club.import(corrected))).toEqual(['update', 'known', 'known']);
    expect([club.results(), club.matches.size]).toEqual([clubWith(corrected).results(), 3]);

    expect(club.plan(corrected).changes).toEqual([]);
    const again = club.plan(old);
    expect([outcomes(again)[0], questionsOf(again)[0]]).toEqual(['differs', 'outdated']);
    expect(again.counts.imported).toBe(0);

    club.undo();
    expect([club.results(), club.names.includes('Z')]).toEqual([before, false]);
    expect(outcomes(club.import(corrected))[0]).toBe('update');
    club.import(old, answering(again, true));
    expect(club.results()).toEqual(before);
  });

  test('renaming the event adds no game', () => {
    const club = aged(clubWith(fileOf(EUCHRE)));
    const before = club.results();
    const renamed = fileOf(EUCHRE, 'May,2,2,C,G,D,H,4,4,').replaceAll('May', 'Spring cup');
    expect(club.import(renamed).writes.matches).toHaveLength(1);
    expect(club.results().slice(0, 3)).toEqual(before);
    for (const file of [renamed, fileOf(EUCHRE)]) {
      expect(outcomes(club.plan(file)).filter((one) => one !== 'known')).toEqual([]);
    }
  });
});

test('a renamed event is shown as a correction, and brings back no score that was corrected', () => {
  const club = clubWith(fileOf(EUCHRE), fileOf(EUCHRE).replace('10,3', '10,4'));
  const before = club.results();
  const plan = club.import(fileOf(EUCHRE).replaceAll('May', 'Spring'));
  expect(outcomes(plan)).toEqual(['differs', 'update', 'update']);
  expect(plan.rows[1].compared).toMatchObject({
    was: { event: 'May' },
    occasion: { event: 'Spring' },
  });
  expect(club.results()).toEqual(before);
});

test('a correction appends to the match, and the user can call it another match', () => {
  const [club, file] = [clubWith(fileOf(DATED)), fileOf(DATED).replace('B,30', 'B,35')];
  const plan = club.plan(file);
  expect(questionsOf(plan)).toEqual(['correction', '', '']);
  expect(plan.changes.filter(({ kind }) => kind === 'match')).toMatchObject([
    { type: 'append', events: [{ type: 'recorded', outcome: { scores: [50, 35] } }] },
  ]);
  club.import(file, answering(plan, false));
  expect([club.results().length, club.plan(file).changes]).toEqual([4, []]);
});

test('a row that gains a side takes the place of its match, until that is undone', () => {
  const club = clubWith(fileOf(DATED));
  const before = club.results();
  const file = fileOf(DATED).replace('Score 2', '$&,Side 3,Score 3').replace('B,30', '$&,Z,9');
  expect(outcomes(club.import(file))).toEqual(['update', 'known', 'known']);
  expect(club.results().toSorted()).toEqual(clubWith(file).results().toSorted());
  expect(club.plan(file).changes).toEqual([]);
  club.undo();
  expect(club.results()).toEqual(before);
});

test('a game that was taken for a correction counts once both rows are in one file', () => {
  const [first, second] = ['2026-05-14,A,50,B,30', '2026-05-14,A,12,B,50'];
  const club = clubWith(lines(DATED, first), lines(DATED, second));
  expect(club.results()).toHaveLength(1);
  club.import(lines(DATED, first, second));
  expect(club.results().toSorted()).toEqual(
    clubWith(lines(DATED, first, second))
      .results()
      .toSorted(),
  );
});

test('one evening’s sheet corrects a row that came in a whole season’s', () => {
  const season = fileOf(DATED, ...ROWS[DATED].map((row) => row.replace('-14', '-21')));
  const plan = clubWith(season).plan(fileOf(DATED).replace('B,30', 'B,35'));
  expect(outcomes(plan)).toEqual(['update', 'known', 'known']);
});

test('a match that was deleted by hand stays so when its row is corrected', () => {
  const club = clubWith(fileOf(DATED));
  club.append(club.club.matches[0].id, { type: 'deleted' });
  expect(outcomes(club.plan(fileOf(DATED).replace('B,30', 'B,35')))[0]).toBe('deleted');
});

test.each([
  ['a rematch that is added to the file', fileOf(DATED, '2026-05-14,A,50,B,35'), ''],
  ['the same result on another day', lines(DATED, '2026-05-21,A,50,B,30'), ''],
  ['other players on the same day', lines(DATED, '2026-05-14,A,50,Z,30'), ''],
  ['a rematch in a file of its own', lines(DATED, '2026-05-14,A,50,B,35'), 'correction'],
  [
    'a rematch at the end, where a row was taken out',
    lines(DATED, ...ROWS[DATED].slice(1), '2026-05-14,A,50,B,35'),
    'correction',
  ],
])('%s is a new match', (_, file, asked) => {
  const plan = clubWith(fileOf(DATED)).plan(file);
  expect([outcomes(plan).at(-1), questionsOf(plan).at(-1)]).toEqual(['add', asked]);
});

test.each([
  [DATED, '2026-05-14,A,50,B,1', '2026-05-14,C,50,D,2', '2026-05-14,A,3,C,50'],
  [GENERAL, 'A,50,B,1', 'C,50,D,2', 'A,3,C,50'],
  [EUCHRE, 'May,1,1,A,B,C,D,10,1,', 'May,1,2,E,F,G,H,2,9,', 'May,2,1,A,E,B,F,3,8,'],
])('a second leg between the same sides corrects nothing: %s', (header, ...rows) => {
  const plan = clubWith(fileOf(header)).plan(lines(header, ...rows));
  expect(outcomes(plan)).toEqual(['add', 'add', 'add']);
});

test('a deleted player keeps their games when the file is corrected', () => {
  const club = clubWith(fileOf(EUCHRE));
  club.change('D', { type: 'deleted' });
  const plan = club.import(fileOf(EUCHRE).replace('10,3', '10,4').replaceAll('May', 'June'));
  expect([plan.writes.matches, plan.writes.players]).toEqual([[], []]);
  expect(plan.traces.corrections.map(({ after }) => Object.keys(after))).toEqual([['ending']]);
});

describe('an undated row that repeats an earlier result', () => {
  const WEEK_2 = lines(GENERAL, 'B,50,D,7', 'A,50,B,30');

  test('is asked about in a new file, where it is likeliest a new match', () => {
    const club = clubWith(fileOf(GENERAL));
    const plan = club.plan(WEEK_2);
    expect([outcomes(plan), questionsOf(plan)]).toEqual([
      ['add', 'add'],
      ['', 'repeat'],
    ]);
    expect(outcomes(club.plan(WEEK_2, answering(plan, true)))).toEqual(['add', 'known']);
    club.import(WEEK_2);
    for (const file of [WEEK_2, fileOf(GENERAL), fileOf(GENERAL, 'B,50,D,7', 'A,50,B,30')]) {
      const again = club.plan(file);
      expect([again.counts.imported, questionsOf(again).join('')]).toEqual([0, '']);
    }
    expect(club.results()).toHaveLength(5);
  });

  test('is likeliest a new match also where the file’s other games have earlier winners', () => {
    const plan = clubWith(fileOf(GENERAL)).plan(lines(GENERAL, 'C,50,B,7', 'A,50,B,30'));
    expect([outcomes(plan), questionsOf(plan)[1]]).toEqual([['add', 'add'], 'repeat']);
  });

  test('is not asked about in a longer copy of the same file', () => {
    const plan = clubWith(fileOf(GENERAL)).plan(fileOf(GENERAL, 'A,50,B,30'));
    expect([outcomes(plan), questionsOf(plan).join('')]).toEqual([
      ['known', 'known', 'known', 'add'],
      '',
    ]);
  });

  test('is asked about when it is all that two files hold', () => {
    const file = lines(GENERAL, 'A,50,B,30');
    const club = clubWith(file);
    expect(questionsOf(club.plan(file))).toEqual(['']);
    const plan = club.plan(file, { file: 'week 2.csv' });
    expect([outcomes(plan), questionsOf(plan)]).toEqual([['known'], ['repeat']]);
    club.import(file, { file: 'week 2.csv', ...answering(plan, false) });
    expect(club.plan(file, { file: 'week 2.csv' }).changes).toEqual([]);
    expect(club.results()).toHaveLength(2);
  });
});

describe('an exported row', () => {
  test.each([
    ['opponent', ',B,30', ',D,30'],
    ['opponent, to somebody new', ',B,30', ',Z,30'],
    ['score', ',B,30', ',B,35'],
    ['date', '2026-05-14', '2026-05-13'],
  ])('corrects its match’s %s, and the earlier export does not put that back', (_, from, to) => {
    const club = clubWith(fileOf(DATED));
    const { matches } = club.export();
    expect(outcomes(club.import(matches.replace(from, to)))).toEqual(['update', 'known', 'known']);
    const expected = clubWith(fileOf(DATED).replace(from, to)).results();
    expect(club.results()).toEqual(expected);
    expect(club.plan(matches.replace(from, to)).changes).toEqual([]);
    expect(outcomes(club.import(matches))).toEqual(['differs', 'known', 'known']);
    expect(club.results()).toEqual(expected);
  });

  test('corrects nothing for being read in another zone, or saved without its seconds', () => {
    const club = clubWith(lines(`Time,${DATED}`, '23:30:40,2026-05-14,A,50,B,30'));
    const { matches } = club.export();
    club.zoneAt = () => -8 * 3600;
    expect(outcomes(club.plan(matches.replace('23:30:40', '23:30')))).toEqual(['known']);
  });

  test('brings a correction from the phone that made it', () => {
    const from = clubWith(fileOf(DATED));
    const to = clubWith(from.export().matches);
    from.import(fileOf(DATED).replace('B,30', 'Z,30'));
    from.append(from.club.matches[1].id, { type: 'amended', setup: { rated: false } });
    expect(outcomes(to.import(from.export().matches))).toEqual(['update', 'update', 'known']);
    expect(to.rankings()).toEqual(from.rankings());
  });

  test('is questioned when it is corrected to an impossible score', () => {
    const club = clubWith(fileOf(DATED));
    expect(outcomes(club.plan(club.export().matches.replace('A,50', 'A,500')))[0]).toBe('tooHigh');
  });
});
