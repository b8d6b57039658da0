import { describe, expect, test } from 'vitest';
import { buildClub } from '../../../../../src/domain/club/club.ts';
import { NO_SETTINGS } from '../../../../../src/domain/club/settings.ts';
import { newPlayer } from '../../../../../src/domain/core/find-player.ts';
import { readEntrantText } from '../../../../../src/domain/formats/sheets/import/entrant-text.ts';
import { headerKey } from '../../../../../src/domain/formats/sheets/import/parsed-sheet.ts';
import { parseList } from '../../../../../src/domain/formats/sheets/import/pasted-list.ts';
import {
  type EntrantDraft,
  NO_ENTRANTS,
  seatedLineups,
  withPicked,
} from '../../../../../src/domain/tournaments/entrant-draft.ts';
import { makeEntrantList } from '../../../../../src/domain/tournaments/entrant-list.ts';

const ANY = { min: 1, max: 6 };

function parseEntrantList(text, size, present = [], members = [], picked = []) {
  return readEntrantText({ text, picked }, { size, present, members }).list;
}

test.each([
  ['Aino\r\n\r\n  Ben  Li \n', 'Aino\nBen Li'],
  ['1. Aino\n2) Ben\n- Chloé\n• Daisuke', 'Aino\nBen\nChloé\nDaisuke'],
  ['Aino + Ben\nCai+Dora\t\nEve/Fay\nGus and Hal', 'Aino & Ben\nCai & Dora\nEve & Fay\nGus & Hal'],
  ['Player 1\nPlayer 2\nTeam 3', 'Player 1\nPlayer 2\nTeam 3'],
  ['Aino\nBen\nCai\nDora\nEve\nTeam', 'Aino\nBen\nCai\nDora\nEve\nTeam'],
  ['Ann\nBo\nTeam\n3 Musketeers', 'Ann\nBo\nTeam\n3 Musketeers'],
  ['Ann & Bo\tOulu\nCy & Di\tPori', 'Ann & Bo\nCy & Di'],
  ['Virtanen, Aino\nKoski, Ben', 'Virtanen, Aino\nKoski, Ben'],
  ['Pinheads: Aino, Ben & Chloé', 'Pinheads: Aino & Ben & Chloé'],
  ['大輔＆花\nふくろう：海斗、葵', '大輔 & 花\nふくろう: 海斗 & 葵'],
  ['Aino: Aino, Ben', 'Aino: Aino & Ben'],
])('%j is read as %j', (typed, tidy) => {
  const read = parseEntrantList(typed, ANY);
  expect(read.ok && makeEntrantList(read.value)).toBe(tidy);
  expect(parseEntrantList(tidy, ANY)).toEqual(read);
});

test.each(['Virtanen, Aino', 'Re: Ben', '50', '<b>Aino</b>'])('%j is one player', (name) => {
  expect(parseEntrantList(name, ANY)).toEqual({
    ok: true,
    value: [{ players: [name], name: null }],
  });
});

test.each([
  'No.\tName\tClub\n1.\tZoe\tEast\n2.\tIlkka\tWest\n3.\tMia Li\tEast',
  'Summer cup\n\n#,Player,Phone\r\n1,Zoe,040 123 4567\r\n2,Ilkka,\r\n3,Mia Li,050 765 4321\r\n4,,',
  'Nro;Ilmoittautunut;Seura\n1;Zoe;East\n2;Ilkka;West\n3;Mia Li;East',
  '1\tZoe\tzoe@example.org\n2\tIlkka\tilkka@example.org\n3\tMia Li\tmia@example.org',
  'Zoe\tEast\nIlkka\tWest\nMia Li\tEast',
  'Zoe\t\nIlkka\t1400\nMia Li\t1300',
  'Tuesday Mölkky\n1. Zoe\n2. Ilkka\nReserves:\n3. Mia Li',
  'Players (3)\nZoe\nIlkka\nMia Li\nTotal 3',
  '1 Zoe\n2 Ilkka\n3 Mia Li',
  '#1 Zoe\n２．Ilkka\n③Mia Li',
  '1, Zoe\n2, Ilkka\n3, Mia Li',
  'Players:\n1) Zoe\n2.Ilkka\n(3) Mia Li\n4.',
  'Coming on Sunday:\n- Zoe\n- Ilkka\n- Mia Li',
  '| No | Name |\n|---|---|\n| 1 | Zoe |\n| 2 | Ilkka |\n| 3 | Mia Li |',
  'Seed\tName\n3\tMia Li\n1\tZoe\n2\tIlkka\nTotal\t3',
  'Etunimi\tSukunimi\nZoe\t\nIlkka\t\nMia\tLi',
  '番号\t名前\n１\tZoe\n２\tIlkka\n３\tMia Li',
  'No.\tName\tClub\n1.\tZoe\tEast\n2.\tIlkka\tWest\nMia Li',
])('numbering, a header and other columns are nobody in %j', (text) => {
  expect(makeEntrantList(parseEntrantList(text, ANY).value)).toBe('Zoe\nIlkka\nMia Li');
});

test.each([
  ['Team\tPlayer 1\tPlayer 2\nOwls\tZoe\tIlkka\n\tMia\tNoa', 'Owls: Zoe & Ilkka\nMia & Noa'],
  ['Name\tPartner\tTown\nZoe\tIlkka\tOulu', 'Zoe & Ilkka'],
  ['#\tPair\n1\tZoe/Ilkka\n2\tMia ja Noa', 'Zoe & Ilkka\nMia & Noa'],
])('%j has teams', (text, tidy) => {
  expect(makeEntrantList(parseEntrantList(text, ANY).value)).toBe(tidy);
});

test('a second column of words is a partner only where that is plain, or the user says so', () => {
  const text = 'Zoe\tEast\nIlkka\tWest';
  const tidy = (list) => makeEntrantList(list.value);
  expect(parseEntrantList(text, ANY)).toBeNull();
  expect(tidy(parseEntrantList(text, { min: 2, max: 2 }))).toBe('Zoe & East\nIlkka & West');
  const members = ['Zoe', 'East', 'Ilkka', 'West'];
  expect(tidy(parseEntrantList(text, ANY, [], members))).toBe('Zoe & East\nIlkka & West');
  const reading = { header: headerKey(parseList(text)), columns: ['Name', null] };
  const read = (typed) => readEntrantText({ text: typed, picked: [], reading }, { size: ANY }).list;
  expect(tidy(read(text))).toBe('Zoe\nIlkka');
  expect(tidy(read('No.\tName\n1\tMia'))).toBe('Mia');
});

test('the user can keep a name whole that looks like a pair', () => {
  const reading = { pairs: [['& several', false]] };
  const { list } = readEntrantText({ text: 'R&B', picked: [], reading }, { size: ANY });
  expect(list.value).toEqual([{ players: ['R&B'], name: null }]);
});

test('the name of a club member is never taken apart', () => {
  const lineups = [
    { players: ['Mum & Dad'], name: null },
    { players: ['1. Aino'], name: null },
    { players: ['Li, Ben', 'Cai'], name: 'Owls: again' },
  ];
  const members = lineups.flatMap(({ players }) => players);
  expect(parseEntrantList(makeEntrantList(lineups), ANY, [], members)).toEqual({
    ok: true,
    value: lineups,
  });
});

test.each([
  ['Aino\n\nBen & AINO', { code: 'duplicate', line: 3, text: 'AINO' }],
  ['Eeva', { code: 'duplicate', line: 1 }],
  ['owls: Aino, Ben', { code: 'duplicate', text: 'owls' }],
  ['x'.repeat(41), { code: 'tooLong', line: 1 }],
  ['\u200b', { code: 'empty' }],
  ['a & b & c', { code: 'size', players: 3 }],
])('%j is refused', (typed, problem) => {
  const present = [{ name: 'Owls', players: ['Eeva', 'Felix'] }];
  expect(parseEntrantList(typed, { min: 1, max: 2 }, present)).toMatchObject({
    ok: false,
    ...problem,
  });
});

describe('a list that was picked or cloned', () => {
  const names = { k: 'K1', a1: 'Anna', a2: 'Anna', md: 'Mum & Dad', re: 'Re: Ben' };
  const players = new Map(
    Object.entries(names).map(([id, name], at) => [id, newPlayer(id, name, at)]),
  );
  const met = { standing: 'rated', sides: [['a1'], ['a2']] };
  const club = buildClub([met], players, NO_SETTINGS);
  const read = (draft: EntrantDraft): unknown => {
    const list = parseEntrantList(draft.text, ANY, [], [], draft.picked);
    return seatedLineups(draft, club, list.value).map(({ name, seats }) => ({
      name,
      players: seats.map(({ id }) => id),
    }));
  };

  test('has the same teams and people, whatever their names hold', () => {
    const lineups = [
      { name: 'Pinks', players: ['k'] },
      { name: '1. FC & Co', players: ['a2', 're'] },
      { name: null, players: ['md', 'a1'] },
    ];
    expect(read(withPicked(NO_ENTRANTS, club, lineups))).toEqual(lineups);
  });

  test('keeps its people when a team is renamed in the text', () => {
    const draft = withPicked(NO_ENTRANTS, club, [{ name: 'Pinks', players: ['k'] }]);
    expect(read({ ...draft, text: 'Reds: K1' })).toEqual([{ name: 'Reds', players: ['k'] }]);
  });
});
