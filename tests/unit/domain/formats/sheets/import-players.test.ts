import { expect, test } from 'vitest';
import { seedOf } from '../../../../../src/domain/club/club.ts';
import { changeMember, planMerge } from '../../../../../src/domain/club/directory.ts';
import { LIMITS } from '../../../../../src/domain/core/limits.ts';
import { lookOf } from '../../../../../src/domain/core/player.ts';
import { GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

function clubWith(...names) {
  const club = new TestClub();
  club.import(lines('Name', ...names));
  return club;
}

test.each([
  ['Name;Club\nMüller;Köln', ['Müller']],
  ['Name\nVirtanen, Aino\nKoski, Ben', ['Virtanen, Aino', 'Koski, Ben']],
  ['Players\n\nName\nAino', ['Aino']],
  ['Nom;Prénom\nMartin;Chloé', ['Chloé Martin']],
  ['氏名\t所属\n田中　太郎\t東京', ['田中 太郎']],
  ['Name\n anna \nANNA\nÁnna\nBye', ['anna', 'Ánna']],
  ['Name\n\'=SUM(A1)\n="007"', ['=SUM(A1)', '007']],
])('%j gives %j', (file, names) => {
  const club = new TestClub();
  club.import(file);
  expect(club.names).toEqual(names);
});

test.each([
  ['', 'empty'],
  [' \n,,\n', 'empty'],
  ['Name\n', 'noRows'],
  ['a,b\nc,d', 'unrecognised'],
  [`Name\n${'a,'.repeat(301)}`.replace('Name', 'Name,Elo'), 'tooManyColumns'],
  [`Name\n${'a\n'.repeat(LIMITS.sheetRows + 1)}`, 'tooManyRows'],
])('a file that cannot be read says why (%#)', (file, problem) => {
  expect(new TestClub().plan(file)).toBe(problem);
});

test('a cell longer than Excel allows fails its row', () => {
  const plan = new TestClub().plan(lines('Name,Notes', `A,${'x'.repeat(32_768)}`, 'B,'));
  expect(outcomes(plan)).toEqual(['hugeCell@1', 'add']);
});

test('unknown names can be refused', () => {
  const plan = clubWith('A', 'B').plan(lines(GENERAL, 'a,50,B,1', 'A,50,C,1'), {
    createPlayers: false,
  });
  expect([outcomes(plan), plan.writes.players]).toEqual([['add', 'unknownPlayer@2'], []]);
});

test('a near name is only suggested; once confirmed it is remembered, until that is undone', () => {
  const club = clubWith('Chloé', 'Ben');
  const game = (score) => lines(GENERAL, `Chloe,50,Ben,${score}`);
  const asked = club.plan(game(1));
  expect(asked.newPlayers.map(({ member }) => member.name)).toEqual(['Chloe']);
  const [{ key, candidates }] = asked.suggestions;

  club.import(game(1), { choices: new Map([[key, candidates[0].id]]) });
  expect(club.plan(game(2))).toMatchObject({ newPlayers: [], suggestions: [{ remembered: true }] });
  expect(club.plan(game(2), { choices: new Map([[key, '']]) }).newPlayers).toHaveLength(1);
  expect(club.names).toEqual(['Chloé', 'Ben']);
  club.undo();
  expect(club.plan(game(2)).newPlayers).toHaveLength(1);
});

test('a name whose apostrophe a spreadsheet has curled is offered as the member’s', () => {
  const club = clubWith("Seán O'Neil");
  const [{ candidates }] = club.plan(lines(GENERAL, 'Seán O’Neil,50,B,1')).suggestions;
  expect(candidates.map(({ member }) => member.name)).toEqual(["Seán O'Neil"]);
});

test('two spellings within one file can be joined', () => {
  const [club, file] = [new TestClub(), lines(GENERAL, 'Müller,50,B,1', 'Mueller,50,B,2')];
  const [{ key, candidates }] = club.plan(file).suggestions;
  club.import(file, { choices: new Map([[key, candidates[0].key]]) });
  expect(club.names).toEqual(['Müller', 'B']);
});

test('a name that was merged away finds its person, and a deleted one is free', () => {
  const club = clubWith('Bob', 'Robert', 'Gone');
  club.write({
    players: planMerge(club.club, club.member('Bob'), club.member('Robert'), club.now).value,
  });
  club.write({ players: changeMember(club.member('Gone'), { type: 'deleted' }, club.now) });
  const plan = club.plan(lines(GENERAL, 'Bob,50,Gone,1', 'Bob,50,Robert,1'));
  expect(outcomes(plan)).toEqual(['add', 'samePerson@2']);
  expect(plan.newPlayers.map(({ id }) => club.players.has(id))).toEqual([false]);
});

test('a present rating starts a new player only, and a starting rating anybody', () => {
  const club = clubWith('A');
  expect(outcomes(club.import(lines('Name,Elo', 'A,1200', 'B,1300'), { game: 'euchre' }))).toEqual([
    'known',
    'add',
  ]);
  expect(outcomes(club.import(lines('Name,Starting rating', 'A,1100')))).toEqual(['update']);
  expect([seedOf(club.member('A'), 'molkky'), seedOf(club.member('B'), 'euchre')]).toEqual([
    1100, 1300,
  ]);
});

test('undo puts back ratings, statuses and K, except what has been changed since', () => {
  const club = clubWith('A', 'B');
  club.import(lines('Name,Starting rating,Status,Club K', 'A,1100,Archived,20', 'B,1200,,20'));
  expect([club.member('A').status, club.club.settings.k]).toEqual(['archived', 20]);
  club.write({
    players: changeMember(
      club.member('B'),
      { type: 'seeded', game: 'molkky', rating: 900 },
      club.now,
    ),
  });
  club.undo();
  expect([club.member('A').status, club.club.settings.k]).toEqual(['active', 32]);
  expect(['A', 'B'].map((name) => seedOf(club.member(name), 'molkky'))).toEqual([null, 900]);
});

test('undo keeps the players who have played since', () => {
  const club = clubWith('A', 'B', 'C');
  club.import(lines(GENERAL, 'A,50,B,1'));
  expect(club.undo(0)).toMatchObject({ kept: ['A', 'B'], leaving: [{ name: 'C' }] });
  expect(club.names).toEqual(['A', 'B']);
});

test('the players of a small club get different colours', () => {
  const club = new TestClub();
  club.import(lines('Name,Member since', 'Aino,2026-01-20', 'Emil,', 'Ben,'));
  club.import(lines('Winner,Loser', 'Aino,Cai'));
  expect(new Set([...club.players.values()].map((player) => lookOf(player).hue)).size).toBe(4);
  const aino = [...club.players.values()].find(({ events }) => events[0].name === 'Aino');
  expect(new Date(aino.events[0].at * 1000).toISOString()).toMatch(/^2026-01-(19|20)/);
});
