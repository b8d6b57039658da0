import { expect, test } from 'vitest';
import { withChanges } from '../../../../../src/domain/tournaments/tournament.ts';
import { EUCHRE, GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

const HEADER = 'Name,Format,Game,Status,Entrants';

/** A club with one tournament, and a way to import into that. */
function holding(row) {
  const club = new TestClub();
  club.import(lines(HEADER, `Cup,${row}`));
  const into = (file, options) =>
    outcomes(club.import(file, { tournament: club.tournament.id, ...options }));
  const nameOf = ({ name, players }) =>
    name ?? players.map((id) => club.club.memberOf.get(id).name).join('');
  return {
    club,
    into,
    entrants: () => club.tournament.entrants.map(nameOf),
    champion: () => nameOf(club.tournament.champion),
  };
}

test.each([
  ['Cup,round-robin,molkky,Completed,A; B; T: C & D', 'add'],
  ['Cup,Swiss,,Running,', 'add'],
  ['Cup,Ladder,,,', 'badWord@1'],
  [',Swiss,,,', 'missing@0'],
  ['Cup,Swiss,Euchre,,A; B', 'sideSize@4'],
  ['Cup,Swiss,,,A; a', 'samePerson@4'],
  ['Cup,Swiss,,,"A, B, C"', 'comma@4'],
  ['Cup,Rotating partners,,Running,A; B', 'tooFewToRotate'],
])('the tournament %s is %s', (row, expected) => {
  expect(outcomes(new TestClub().import(lines(HEADER, row)))).toEqual([expected]);
});

test('a tournament comes in once, and again after an undo', () => {
  const { club } = holding('Swiss,,,A; B');
  const again = lines(HEADER, 'CUP,Swiss,,,A; B');
  club.now += 86_400;
  expect(outcomes(club.plan(again))).toEqual(['known']);
  club.undo();
  expect([club.tournament, club.names]).toEqual([undefined, []]);
  expect(outcomes(club.import(again))).toEqual(['add']);
  expect(outcomes(club.plan(again))).toEqual(['known']);
});

test('entrants go in by seed, as teams or alone, and nobody twice', () => {
  const { club, into, entrants } = holding('Swiss,,,Z');
  const file = lines(
    'Seed,Team,Player 1,Player 2',
    '2,Pins,A,B',
    '1,,C,',
    ',,B,A',
    ',,A,D',
    ',pins,E,F',
    ',,Z,',
  );
  expect(club.plan(file)).toMatchObject({ needsTournament: true, ready: false });
  expect(into(file)).toEqual(['add', 'add', 'repeated', 'enteredTwice', 'sameTeamName@1', 'known']);
  expect(entrants()).toEqual(['Z', 'C', 'Pins']);
  club.undo();
  expect([entrants(), club.names]).toEqual([['Z'], ['Z']]);
});

test('the 257th entrant fails', () => {
  const { into } = holding('Swiss,,,');
  const all = into(lines('Entrant', ...Array.from({ length: 257 }, (_, number) => `P${number}`)));
  expect(all.slice(-2)).toEqual(['add', 'tooMany']);
});

test('a round robin gets its teams from the matches, and undo leaves it as it was', () => {
  const { club, into, entrants, champion } = holding('Round robin,Euchre,,');
  const rows = [
    'x,1,1,A,C,B,D,10,2,',
    'x,2,1,E,B,F,A,4,10,',
    'x,3,1,C,E,D,F,9,9,',
    'x,4,1,A,C,B,D,1,2,',
    'x,4,2,A,G,H,I,1,2,',
  ];
  expect(into(lines(EUCHRE, ...rows))).toEqual(['add', 'add', 'add', 'noFixture', 'enteredTwice']);
  expect([entrants(), champion(), club.tournament.voided]).toEqual([['AB', 'CD', 'EF'], 'AB', []]);
  club.undo();
  expect([club.tournament.status, entrants(), club.names]).toEqual(['planned', [], []]);
});

test('a bracket is filled round by round, whatever the order of the rows', () => {
  const { into, champion } = holding('Single elimination,,,Pins: A & E; B; C; D');
  expect(into(lines(GENERAL, 'C,50,Pins,9', 'Pins,50,D,1', 'B,7,C,7', 'B,1,C,50'))).toEqual([
    'add',
    'add',
    'level',
    'add',
  ]);
  expect(champion()).toBe('C');
});

test('a bracket that the file does not follow is left undrawn', () => {
  const { club, into } = holding('Single elimination,,,A; B; C; D');
  expect(into(lines(GENERAL, 'A,50,B,1', 'C,50,D,1', 'A,50,D,1'))).toEqual(
    Array(3).fill('otherDraw'),
  );
  expect(club.tournament.status).toBe('planned');
});

test('in Swiss the file does the pairing, and one who is left over has the bye', () => {
  const { club, into } = holding('Swiss,,Running,A; B; C; D; E');
  const published = club.tournament.pairings;
  const rows = ['A,50,E,1,1', 'B,50,C,1,1', 'A,50,B,1,1', 'A,50,B,2,2', 'A,50,C,1,Final'];
  expect(into(lines(`${GENERAL},Round`, ...rows))).toEqual([
    'add',
    'add',
    'alreadyPlayed@4',
    'add',
    'badNumber@4',
  ]);
  expect(club.tournament.voided).toEqual([]);
  expect(club.tournament.ranking.map(({ tally }) => tally.matchPoints)).toEqual([2, 1, 1, 0, 0]);
  club.undo();
  expect(club.tournament.pairings).toEqual(published);
});

test('with rotating partners everybody enters alone, and one event can be picked', () => {
  const { club, into, entrants, champion } = holding('Rotating partners,Euchre,,');
  const file = lines(
    EUCHRE,
    'May,1,Hearts,A,B,C,D,10,2,',
    'May,2,1,A,C,B,D,10,2,',
    'June,1,1,A,B,C,E,1,2,',
  );
  expect(into(file, { event: 'May' })).toEqual(['add', 'add', 'otherEvent']);
  expect([entrants(), champion()]).toEqual([[...'ACBD'], 'A']);
  expect(club.tournament.fixtures.map(({ id }) => id)).toEqual(['1-2', '2-1']);
});

test('a match of another game, or of three sides, fails', () => {
  const { into } = holding('Round robin,,,');
  const file = lines(
    `${GENERAL},Side 3,Score 3,Game`,
    'A & B,10,C & D,1,,,Euchre',
    'A,50,B,1,C,2,',
  );
  expect(into(file)).toEqual(['otherGame@6', 'sideCount']);
});

test('undo keeps a tournament that later matches rest on', () => {
  const { club, into } = holding('Round robin,,,A; B; C');
  into(lines(GENERAL, 'A,50,B,1'));
  into(lines(GENERAL, 'A,50,C,1'));
  expect(club.undo(1).kept).toEqual(['Cup']);
  expect([club.tournament.status, club.rankings().length]).toEqual(['running', 2]);
});

test.each([
  ['bestOf', 'A'],
  ['points', 'B'],
])('sets that are imported into a tournament decided by %s are won by %s', (type, winner) => {
  const { club, into, champion } = holding('Single elimination,,,A; B');
  const { log, settings } = club.tournament;
  const options = { ...settings.options, match: { type, sets: 3 } };
  club.write({
    tournaments: [withChanges(log, [{ type: 'amended', settings: { options } }], club.now)],
  });
  const file = lines('Side 1,Sets 1,Side 2,Sets 2', 'A,50|0|50,B,45|50|45');
  expect(into(file)).toEqual(['add']);
  expect(champion()).toBe(winner);
  expect(outcomes(club.plan(file))).toEqual(['known']);
});
