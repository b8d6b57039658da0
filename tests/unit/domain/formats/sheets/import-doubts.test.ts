import { expect, test } from 'vitest';
import { upTo } from '../../../../../src/domain/formats/sheets/fields.ts';
import {
  answering,
  EUCHRE,
  GENERAL,
  lines,
  outcomes,
  questionsOf,
  TestClub,
} from '../../../support/sheets.ts';

const HEADER = `Game,${GENERAL},Place 1,Place 2,Forfeit`;

test.each([
  ['Mölkky,A,500,B,31', 'tooHigh'],
  ['Mölkky,A,55,B,31', 'tooHigh'],
  ['Mölkky,A,50,B,50', 'severalReached'],
  ['Mölkky,A,50,B,31,2,1', 'wrongPlaces@5'],
  ['Mölkky,A,40,B,31,2,1', 'wrongPlaces@5'],
  ['Mölkky,A,50,B,31,1,1', 'wrongPlaces@5'],
  ['Köçürme,A,40,B,31', 'totalTooHigh'],
  ['Euchre,A & B,100,C & D,7', 'tooHigh'],
  ['Euchre,A & B,10,C & D,7,2,1', 'wrongPlaces@5'],
  ['Mölkky,A,0,B,0', 'unplayed'],
  ['Euchre,A & B,0,C & D,0', 'unplayed'],
])('%s is left out as %s, until the user confirms it', (row, reason) => {
  const [club, file] = [new TestClub(), lines(HEADER, row)];
  const plan = club.import(file);
  expect([outcomes(plan), club.names]).toEqual([[reason], []]);
  expect(outcomes(club.import(file, answering(plan, true)))).toEqual(['add']);
  expect([outcomes(club.plan(file)), questionsOf(club.plan(file))]).toEqual([['known'], ['']]);
  expect(outcomes(new TestClub().plan(club.export().matches))).toEqual(['add']);
});

test.each([
  'Mölkky,A,25,B,13',
  'Mölkky,A,100,B,83',
  'Mölkky,A,30,B,30,2,1',
  'Mölkky,A,0,B,0,,,Side 2',
  'Köçürme,A,24,B,24',
  'Euchre,A & B,3,C & D,17',
  'Euchre,A & B,7,C & D,7',
])('%s needs no question', (row) => {
  const plan = new TestClub().plan(lines(HEADER, row));
  expect([outcomes(plan), questionsOf(plan)]).toEqual([['add'], ['']]);
});

test('an exported score is questioned once it has been typed over', () => {
  const club = new TestClub();
  club.import(lines(GENERAL, 'A,50,B,31'));
  const edited = club.export().matches.replace(',50,', ',500,');
  expect(outcomes(new TestClub().plan(edited))).toEqual(['tooHigh']);
});

test.each([
  ['a 25th side', upTo(25).flatMap((side) => [`Side ${side}`, `Score ${side}`]), 48],
  [
    'a 7th player',
    ['Side 2', 'Score 2', 'Score 1', ...upTo(7).map((n) => `Side 1 player ${n}`)],
    9,
  ],
])('%s is not dropped unasked', (_, header, column) => {
  const cells = header.map((name, at) => (name.startsWith('Score') ? at : `P${at}`));
  const file = lines(header.join(), cells.join(), cells.slice(0, column).join());
  const plan = new TestClub().plan(file);
  expect(outcomes(plan)).toEqual([`surplus@${column}`, 'add']);
  expect(outcomes(new TestClub().plan(file, answering(plan, true)))).toEqual(['add', 'add']);
});

test.each([
  ['Date,Name,Score', '2026-05-01,A,50', '2026-05-01,B,31'],
  ['Pelaaja,Pisteet', 'A,50', 'B,31'],
  ['Date,Player,Score,Elo', ...[1, 2].flatMap((day) => [`${day},A,50,9`, `${day},B,3,9`])],
  ['Name,Ilta,Saalis', 'A,1,50', 'B,1,31', 'A,2,12', 'B,2,50'],
  ['Date,Time,Number,Set,Round,Side,Player,Entry,Points,Pins,Score,Fifty ID', ',,1,1,1,1,A'],
])('results under %s are no list of players', (...file) => {
  const plan = new TestClub().plan(lines(...file));
  expect(plan === 'unrecognised' || (plan.layout.kind === 'matches' && !plan.ready)).toBe(true);
});

test.each([
  ['players', 'Rank,Name,Elo,Points', '1,A,1100,300', '2,B,900,200'],
  ['players', 'Name,Club,Phone', 'A,North,1', 'B,North,2', 'A,North,1'],
  ['entrants', 'Seed,Name,Points', '1,A,300'],
  ['euchre', EUCHRE, 'x,1,1,A,B,C,D,10,7,'],
])('%s are still recognised under %s', (kind, ...file) => {
  expect(new TestClub().plan(lines(...file)).layout.id).toBe(kind);
});
