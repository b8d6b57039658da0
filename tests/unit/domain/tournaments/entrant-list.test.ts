import { describe, expect, test } from 'vitest';
import { buildClub } from '../../../../src/domain/club/club.ts';
import { NO_SETTINGS } from '../../../../src/domain/club/settings.ts';
import { newPlayer } from '../../../../src/domain/core/find-player.ts';
import {
  type EntrantDraft,
  NO_ENTRANTS,
  seatedLineups,
  withPicked,
} from '../../../../src/domain/tournaments/entrant-draft.ts';
import {
  makeEntrantList,
  parseEntrantList,
} from '../../../../src/domain/tournaments/entrant-list.ts';

const ANY = { min: 1, max: 6 };

test.each([
  ['Aino\r\n\r\n  Ben  Li \n', 'Aino\nBen Li'],
  ['1. Aino\n2) Ben\n- Chloé\n• Daisuke', 'Aino\nBen\nChloé\nDaisuke'],
  ['Aino + Ben\nChloé\tDaisuke\t', 'Aino & Ben\nChloé & Daisuke'],
  ['Pinheads: Aino, Ben & Chloé', 'Pinheads: Aino & Ben & Chloé'],
  ['大輔＆花\nふくろう：海斗、葵', '大輔 & 花\nふくろう: 海斗 & 葵'],
  ['Aino: Aino, Ben', 'Aino: Aino & Ben'],
])('%j is read as %j', (typed, tidy) => {
  const read = parseEntrantList(typed, ANY);
  expect(read.ok && makeEntrantList(read.value)).toBe(tidy);
  expect(parseEntrantList(tidy, ANY)).toEqual(read);
});

test.each(['Virtanen, Aino', 'R&B', 'Re: Ben', '50', '<b>Aino</b>'])('%j is one player', (name) => {
  expect(parseEntrantList(name, ANY)).toEqual({
    ok: true,
    value: [{ players: [name], name: null }],
  });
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
