import { expect, test } from 'vitest';
import { listedStatus } from '../../../../../src/domain/club/listed-status.ts';
import { isGuest } from '../../../../../src/domain/core/player.ts';
import { planIncoming } from '../../../../../src/domain/records/receive/plan.ts';
import { GENERAL, lines, TestClub } from '../../../support/sheets.ts';

const statuses = ({ club }) => club.members.map((one) => `${one.name} ${listedStatus(one)}`).sort();

function clubWithGuests() {
  const club = new TestClub();
  club.import(
    lines('Name,Status,Starting rating', 'A,Member,', 'B,,', 'G,Guest,1300', 'H,Archived guest,'),
  );
  club.import(lines(GENERAL, 'G,50,A,10', 'A,50,B,20', 'H,50,B,5'));
  return club;
}

test('guests come back from the exports and from a backup as guests, with the same rankings', () => {
  const from = clubWithGuests();
  expect(statuses(from)).toEqual(['A active', 'B active', 'G guest', 'H archivedGuest']);
  expect(from.rankings().map(([, name]) => name)).toEqual(['A', 'B']);

  const [exported, restored] = [new TestClub(), new TestClub()];
  for (const sheet of ['matches', 'players']) exported.import(from.export()[sheet]);
  restored.restore(from.backup());
  for (const to of [exported, restored]) {
    expect([statuses(to), to.rankings()]).toEqual([statuses(from), from.rankings()]);
  }
});

test('a list makes a guest a member, and undoing the import takes that back', () => {
  const club = clubWithGuests();
  const before = statuses(club);
  club.import(lines('Name,Status', 'G,Active', 'A,Guest'));
  expect(statuses(club)).toEqual(['A guest', 'B active', 'G active', 'H archivedGuest']);
  club.undo();
  expect(statuses(club)).toEqual(before);
});

test('a link’s new players are guests where the receiver may add no member', () => {
  const { records } = clubWithGuests();
  const { received } = new TestClub().planIncoming('link', records);
  const guestsAfter = (asGuests) =>
    planIncoming({ ...received, asGuests }, new Map(), 0)
      .changes.filter(({ kind }) => kind === 'player')
      .map(({ record }) => isGuest(record));
  expect([guestsAfter(false), guestsAfter(true)]).toEqual([
    Array(4).fill(false),
    Array(4).fill(true),
  ]);
});
