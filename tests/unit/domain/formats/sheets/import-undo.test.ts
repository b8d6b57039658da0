import { expect, test } from 'vitest';
import { appendEvents } from '../../../../../src/domain/core/record.ts';
import { withChanges } from '../../../../../src/domain/tournaments/tournament.ts';
import { play } from '../../../support/molkky.ts';
import { player } from '../../../support/players.ts';
import { attempt, FIFTY, NOON } from '../../../support/practice.ts';
import { GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

const WEEK_1 = lines(`Date,${GENERAL}`, '2026-05-07,A,50,B,30', '2026-05-07,B,50,C,20');
const WEEKS = `${WEEK_1}2026-05-14,A,50,D,41\n`;

function clubWith(...files) {
  const club = new TestClub();
  for (const file of files) club.import(file);
  return club;
}

function withPlayedGame() {
  const club = new TestClub();
  const { match, setup } = play('12 1 12 1 12 1 12 1 2');
  const players = setup.sides.flat().map((id) => player(id, `Name ${id}`));
  club.write({ players, matches: [match] });
  return club;
}

test.each([
  [WEEK_1, WEEKS],
  [WEEKS, WEEK_1],
])('what two imports hold stays until both are undone (%#)', (first, second) => {
  const club = clubWith(first, second);
  expect(club.undo(0).held).toBe(2);
  expect([club.results(), club.names]).toEqual([
    clubWith(second).results(),
    clubWith(second).names,
  ]);
  club.undo(1);
  expect([club.results(), club.names]).toEqual([[], []]);
});

test('undoing the later of two imports takes only what it added', () => {
  const club = clubWith(WEEK_1, WEEKS);
  const { removed, leaving } = club.undo();
  expect([removed.length, leaving.map(({ name }) => name)]).toEqual([1, ['D']]);
  expect(club.results()).toEqual(clubWith(WEEK_1).results());
});

test('a player or a tournament that a later file lists too stays', () => {
  for (const file of [lines('Name', 'A'), lines('Name,Format', 'A,Swiss')]) {
    const club = clubWith(file, file + file.split('\n')[1].replace('A', 'B'));
    expect(club.undo(0).kept).toEqual(['A']);
    club.undo(1);
    expect([club.names, club.tournament]).toEqual([[], undefined]);
  }
});

test('a game stays when its export is undone after a backup has brought the game itself', () => {
  const from = withPlayedGame();
  const to = clubWith(from.export().matches);
  to.restore(from.backup());
  expect(to.undo(0)).toMatchObject({ removed: [], leaving: [], held: 1 });
  from.restore(to.backup());
  for (const club of [from, to]) expect(club.results()).toHaveLength(1);
});

test('undoing an export’s import on another phone deletes no game on the first', () => {
  const from = withPlayedGame();
  const before = from.rankings();
  const to = clubWith(from.export().matches);
  to.undo();
  from.restore(to.backup());
  expect(from.rankings()).toEqual(before);
});

test.each([
  ['before', (to) => to.undo(1) && to.undo(0), () => {}],
  ['after', () => {}, (to) => to.undo(1) && to.undo(0)],
])('players and tournaments outlive the undoing of their export %s a merge', (_, first, then) => {
  const from = clubWith(lines('Name', 'Z'), lines('Name,Format,Entrants', 'Cup,Swiss,A; B'));
  from.imports = [];
  const { players, tournaments } = from.export();
  const to = clubWith(players, tournaments);
  first(to);
  const earlier = to.backup();
  to.restore(from.backup());
  then(to);
  for (const backup of [earlier, to.backup()]) {
    from.restore(backup);
    for (const club of [from, to]) {
      expect([club.names.toSorted(), club.tournament?.field]).toEqual([['A', 'B', 'Z'], 2]);
    }
  }
  const settled = from.records;
  from.restore(to.backup());
  expect(from.records).toEqual(settled);
});

test('an undo reaches a phone that has the records from that import alone', () => {
  const [here, there] = [clubWith(WEEK_1), new TestClub()];
  there.restore(here.backup());
  here.undo();
  there.restore(here.backup());
  expect([there.results(), there.names]).toEqual([[], []]);
});

test('a match that was corrected elsewhere outlives an undo here', () => {
  const [here, there] = [clubWith(WEEK_1), new TestClub()];
  there.restore(here.backup());
  const outcome = { places: [1, 2], scores: [50, 35] };
  there.append(there.club.matches[0].id, { type: 'recorded', outcome });
  const [corrected] = there.results();
  here.undo();
  const undone = here.backup();
  here.restore(there.backup());
  there.restore(undone);
  for (const club of [here, there]) {
    expect([club.results(), club.names]).toEqual([[corrected], ['A', 'B']]);
  }
});

test('another phone’s import of the same file holds its matches, and a second import here adds none', () => {
  const [here, there] = [clubWith(WEEK_1), clubWith(WEEK_1)];
  const before = there.rankings();
  here.undo();
  there.restore(here.backup());
  here.import(WEEK_1);
  here.restore(there.backup());
  for (const club of [here, there]) expect(club.rankings()).toEqual(before);
});

test('an undo after a merge leaves what others did to the tournament in the same second', () => {
  const [here, there] = [clubWith(lines('Name,Format,Entrants', 'Cup,Swiss,A')), new TestClub()];
  there.restore(here.backup());
  const amended = [{ type: 'amended', settings: { courts: 3 } }];
  there.write({ tournaments: [withChanges(there.tournament.log, amended, here.now)] });
  here.import(lines('Entrant', 'B'), { tournament: here.tournament.id });
  here.restore(there.backup());
  here.undo();
  expect([here.tournament.entrants.length, here.tournament.settings.courts]).toEqual([1, 3]);
});

test('undoing a correction gives a played game the result of its throws again', () => {
  const club = withPlayedGame();
  const before = club.results();
  expect(outcomes(club.import(club.export().matches.replace(',4,2,', ',9,2,')))).toEqual([
    'update',
  ]);
  expect(club.undo()).toMatchObject({ removed: [], reverted: [{ scores: [50, 4] }] });
  expect([club.results(), [...club.views.values()][0].forcedEnd]).toEqual([before, null]);
});

test('two corrections are taken back in either order, and a later edit by hand is not', () => {
  const files = ['B,30', 'B,31', 'B,32'].map((score) => WEEK_1.replace('B,30', score));
  const scoreIn = (club) => club.club.matches[0].scores[1];
  const club = clubWith(...files);
  club.undo(1);
  expect(scoreIn(club)).toBe(32);
  club.undo(2);
  expect(scoreIn(club)).toBe(30);

  club.import(files[1]);
  const outcome = { places: [1, 2], scores: [50, 40] };
  club.append(club.club.matches[0].id, { type: 'recorded', outcome });
  club.undo();
  expect(scoreIn(club)).toBe(40);
});

const practiceOf = (club, name) =>
  attempt(`p${club.member(name).id}`, FIFTY, '5', { player: club.member(name).id });

test('a player who has practised stays, unless that practice is deleted', () => {
  const club = clubWith(WEEK_1);
  const deleted = appendEvents(practiceOf(club, 'B'), [{ type: 'deleted' }], NOON);
  club.practice = [practiceOf(club, 'A'), deleted];
  expect(club.undo().kept).toEqual(['A']);
  expect(club.names).toEqual(['A']);
});

test('a player who has practised on one phone stays when the other has undone the import', () => {
  const [here, there] = [clubWith(WEEK_1), new TestClub()];
  there.restore(here.backup());
  here.practice = [practiceOf(here, 'A')];
  there.undo();
  const backups = [here.backup(), there.backup()];
  here.restore(backups[1]);
  there.restore(backups[0]);
  expect([here.names, there.names]).toEqual([['A'], ['A']]);
});
