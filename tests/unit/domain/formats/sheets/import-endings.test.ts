import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TestClub } from '../../../support/sheets.ts';

const tableIn = ({ tournament, club }) =>
  tournament.leagues[0].standings.map(({ entrant, matchPoints, decidedBy }) => {
    const { name, isGuest } = club.memberOf.get(entrant.players[0]);
    const notes = [decidedBy, isGuest && 'guest', entrant.withdrawal?.annulled && 'annulled'];
    return [name, matchPoints, ...notes.filter(Boolean)].join(' ');
  });

test('a play-off, a lot, a latecomer’s points and an annulment open from a backup, and from its exports', () => {
  const [restored, imported] = [new TestClub(), new TestClub()];
  restored.restore(readFileSync('tests/fixtures/format-2/endings.json', 'utf8'));
  const files = restored.export();
  for (const sheet of ['players', 'tournaments', 'matches']) imported.import(files[sheet]);
  for (const club of [restored, imported]) {
    expect(tableIn(club)).toEqual([
      'cai 2 playOff',
      'aino 2 playOff',
      'dan 1 lot',
      'ben 1 lot',
      'gus 0.5 guest',
      'eeva 0',
      'finn 0 annulled',
    ]);
  }
});
