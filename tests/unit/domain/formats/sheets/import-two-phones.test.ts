import { describe, expect, test } from 'vitest';
import { openChoice } from '../../../../../src/domain/core/versions.ts';
import { linkContents } from '../../../../../src/domain/records/link-contents.ts';
import {
  GENERAL,
  lines,
  outcomes,
  questionsOf,
  rulesFor,
  TestClub,
} from '../../../support/sheets.ts';

const FILE = lines(
  `Date,${GENERAL}`,
  '2026-05-07,A,50,B,30',
  '2026-05-07,B,50,C,20',
  '2026-05-07,C,50,A,10',
);
const CORRECTED = FILE.replace('B,30', 'B,35');

function clubWith(...files) {
  const club = new TestClub();
  for (const file of files) club.import(file);
  return club;
}

/** Each restores what the other had before, and then what it has after. */
function exchange(here, there) {
  for (let round = 0; round < 2; round += 1) {
    const backups = [here.backup(), there.backup()];
    here.restore(backups[1]);
    there.restore(backups[0]);
  }
}

const choicesIn = ({ matches }) =>
  [...matches.values()].flatMap((match) =>
    openChoice(match, rulesFor).map(({ view }) => view.outcome.scores[1]),
  );
const stateOf = (club) => [club.results().toSorted(), club.names.toSorted(), choicesIn(club)];

test('a link from a phone that imported the same file brings no game and no player', () => {
  const [here, there] = [clubWith(FILE), clubWith(FILE)];
  const sent = linkContents([...there.views.values()], there.players);
  const report = here.receive('link', sent);
  expect(report).toMatchObject({ added: 0, unchanged: 3 });
  expect(stateOf(here)).toEqual(stateOf(there));
});

test('the matches of one file keep their order, whatever each phone had imported before', () => {
  const fileOf = (length, day) =>
    lines(`Date,${GENERAL}`, ...Array.from({ length }, (_, score) => `${day},A,50,B,${score}`));
  const [earlier, file] = [fileOf(5, '2026-04-30'), fileOf(12, '2026-05-07')];
  const [here, there] = [clubWith(file), clubWith(earlier, file)];
  const before = there.results();
  exchange(here, there);
  for (const club of [here, there]) expect(club.results()).toEqual(before);
});

test('a file that both phones undid and imported again counts once, until all is undone', () => {
  const phones = [clubWith(FILE), clubWith(FILE)];
  for (const club of phones) {
    club.undo();
    club.import(FILE);
  }
  exchange(...phones);
  for (const club of phones) expect(stateOf(club)).toEqual(stateOf(clubWith(FILE)));
  phones[0].undo();
  expect(phones[0].results()).toHaveLength(3);
  phones[0].undo();
  exchange(...phones);
  for (const club of phones) expect(stateOf(club)).toEqual([[], [], []]);
});

test('players who come back with their file are matched with namesakes made meanwhile', () => {
  const [here, there] = [clubWith(FILE), clubWith(FILE.replaceAll('-07', '-14'))];
  here.undo();
  there.restore(here.backup());
  here.import(FILE);
  exchange(here, there);
  for (const club of [here, there]) expect(club.names.toSorted()).toEqual(['A', 'B', 'C']);
});

describe('a row that one phone corrected, and the other first met as corrected', () => {
  test.each([
    ['only there', () => clubWith(CORRECTED)],
    ['and then changed back', () => clubWith(CORRECTED, FILE)],
  ])('counts once: %s', (_, other) => {
    const phones = [clubWith(FILE, CORRECTED), other()];
    exchange(...phones);
    expect(phones[0].results()).toHaveLength(3);
    expect(stateOf(phones[0])).toEqual(stateOf(phones[1]));
  });

  test('needs no choice, stays while either import does, and can be corrected again', () => {
    const [here, there] = [clubWith(FILE, CORRECTED), clubWith(CORRECTED)];
    exchange(here, there);
    for (const club of [here, there]) expect(stateOf(club)).toEqual(stateOf(clubWith(CORRECTED)));
    expect(there.plan(CORRECTED).changes).toEqual([]);
    expect(outcomes(there.plan(FILE.replace('B,30', 'B,36')))[0]).toBe('update');

    here.undo(1);
    here.undo(0);
    expect(here.results()).toHaveLength(3);
    here.undo(2);
    expect(here.results()).toEqual([]);
    here.import(CORRECTED);
    exchange(here, there);
    for (const club of [here, there]) expect(stateOf(club)).toEqual(stateOf(clubWith(CORRECTED)));
  });

  test('keeps an edit by hand as a version to choose', () => {
    const [here, there] = [clubWith(FILE, CORRECTED), clubWith(CORRECTED)];
    const outcome = { places: [1, 2], scores: [50, 40] };
    there.append(there.club.matches[0].id, { type: 'recorded', outcome });
    exchange(here, there);
    for (const club of [here, there]) {
      expect([club.results().length, choicesIn(club).toSorted()]).toEqual([3, [35, 40]]);
    }
  });

  test('is recognised in an export', () => {
    const [here, there] = [clubWith(FILE, CORRECTED), clubWith(CORRECTED)];
    const { matches } = here.export();
    expect(outcomes(there.import(matches))).toEqual(['known', 'known', 'known']);
    expect(questionsOf(there.plan(matches))).toEqual(['', '', '']);
    exchange(here, there);
    for (const club of [here, there]) expect(stateOf(club)).toEqual(stateOf(clubWith(CORRECTED)));
  });
});

test('two editions of a file, one on each phone, give one game and a choice of its results', () => {
  const phones = [clubWith(FILE), clubWith(CORRECTED)];
  exchange(...phones);
  expect([phones[0].results().length, choicesIn(phones[0]).toSorted()]).toEqual([3, [30, 35]]);
  expect(stateOf(phones[0])).toEqual(stateOf(phones[1]));
});

describe('one game under two ids', () => {
  const ROW = lines(`Date,${GENERAL}`, '2026-05-07,A,50,B,30');
  const asked = (club, source, records) =>
    club.planIncoming(source, records).duplicates.map(({ isLikely }) => isLikely);
  const linkFrom = ({ views, players }) => linkContents([...views.values()], players);

  test.each([
    ['under another event’s name', `Event,${ROW.replace('\n', '\nCup,')}`, [true]],
    ['with another score', ROW.replace('B,30', 'B,35'), [false]],
    ['on another day', ROW.replace('-07', '-08'), []],
    ['against somebody else', ROW.replace('B,30', 'C,30'), []],
  ])('is asked about when it arrives %s', (_, file, likely) => {
    const [here, there] = [clubWith(ROW), clubWith(file)];
    expect(asked(here, 'backup', there.records)).toEqual(likely);
    expect(asked(here, 'link', linkFrom(there))).toEqual(likely);
  });

  test('is not asked about again, whatever the answer was', () => {
    for (const file of [ROW.replace('B,30', 'B,35'), `Event,${ROW.replace('\n', '\nCup,')}`]) {
      const [here, there] = [clubWith(ROW), clubWith(file)];
      here.restore(there.backup());
      expect(asked(here, 'backup', there.records)).toEqual([]);
      expect(asked(there, 'backup', here.records)).toEqual([]);
    }
  });

  test('is asked about when a corrected row meets a match that came by link', () => {
    const here = new TestClub();
    here.receive('link', linkFrom(clubWith(ROW)));
    expect(questionsOf(here.plan(ROW.replace('B,30', 'B,35')))).toEqual(['correction']);
  });
});

test.each([
  ['a file of its own', lines(`Date,${GENERAL}`, '2026-05-07,A,50,B,35'), 4],
  ['a longer copy', `${FILE}2026-05-07,A,50,B,35\n`, 4],
  ['a copy where it has another day', CORRECTED.replace('-07', '-14'), 4],
])('a rematch that the other phone has in %s is a game of its own', (_, file, games) => {
  const phones = [clubWith(FILE), clubWith(file)];
  exchange(...phones);
  for (const club of phones) expect([club.results().length, choicesIn(club)]).toEqual([games, []]);
});
