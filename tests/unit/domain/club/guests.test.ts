import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeMember, planMerge } from '../../../../src/domain/club/directory.ts';
import { rateGame } from '../../../../src/domain/club/ladder.ts';
import { partnerships } from '../../../../src/domain/club/partners-and-rivals.ts';
import { headlineOf } from '../../../../src/domain/club/profile.ts';
import { rankings } from '../../../../src/domain/club/rankings.ts';
import { newPlayer, seatPlayers } from '../../../../src/domain/core/find-player.ts';
import { isGuest, mergePlayer } from '../../../../src/domain/core/player.ts';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { playersAsShown } from '../../../../src/domain/records/link-contents.ts';
import { parsePlayer } from '../../../../src/domain/records/schemas/player.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { anyResults, clubOf, LETTERS, ratingsOf } from '../../support/club.ts';
import { byId } from '../../support/players.ts';

const guest = (id) => newPlayer(id, id.toUpperCase(), 100, undefined, true);
const table = (club) =>
  rankings(club, rateGame(club, 'molkky')).map(({ rank, member }) => `${rank} ${member.id}`);

test('a guest takes no rank, and becomes a member with their games', () => {
  const line = 'a>b a>c b>c';
  const club = clubOf(line, { players: [guest('a')] });
  expect(table(club)).toEqual(['1 b', '2 c']);
  const headline = (id) => headlineOf(club, rateGame(club, 'molkky'), club.memberOf.get(id));
  expect(headline('b')).toMatchObject({ rank: 1, ranked: 2, games: 2 });
  expect(headline('a')).toMatchObject({ rank: null, games: 2 });

  const players = changeMember(club.memberOf.get('a'), { type: 'madeMember' }, 200);
  expect(table(clubOf(line, { players }))).toEqual(['1 a', '2 b', '3 c']);
});

test('who is a guest changes nobody’s rating', () => {
  fc.assert(
    fc.property(anyResults, fc.subarray(LETTERS), (matches, guests) => {
      const club = clubOf(matches, { players: guests.map(guest) });
      expect(ratingsOf(club)).toEqual(ratingsOf(clubOf(matches)));
      expect(table(club).filter((row) => guests.includes(row.at(-1)))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('the club’s partnerships leave guests out', () => {
  const club = clubOf('ab>cd', { players: [guest('a')] });
  const pairs = partnerships(club, rateGame(club, 'molkky'));
  expect(pairs.map(({ member, partner }) => member.id + partner.id)).toEqual(['cd']);
});

test.each([
  ['a guest into a member', 'a', 'c', false],
  ['a member into a guest', 'c', 'a', false],
  ['two guests', 'a', 'd', true],
])('merging %s', (_, id, into, expected) => {
  const guests = [guest('a'), guest('d')];
  const before = clubOf('a>b c>b', { players: guests });
  const merged = planMerge(before, before.memberOf.get(id), before.memberOf.get(into), 200).value;
  const after = clubOf('a>b c>b', { players: [...guests, ...merged] });
  expect(after.memberOf.get(id).isGuest).toBe(expected);
});

test('a guest is found again by name, and a member is not made a guest by being typed as one', () => {
  const known = byId(guest('a'), newPlayer('b', 'B', 100));
  const seats = [{ name: 'a' }, { name: 'B', guest: true }, { name: 'Cai', guest: true }];
  const { ids, created } = seatPlayers(known, seats, () => 'new', 200).value;
  expect([ids, created.map(isGuest)]).toEqual([['a', 'b', 'new'], [true]]);
});

test('the latest word stands, on both phones, and is stored', () => {
  const joined = appendEvents(guest('a'), [{ type: 'madeMember' }], 200);
  const undone = appendEvents(joined, [{ type: 'madeGuest' }], 150);
  expect([mergePlayer(joined, undone), mergePlayer(undone, joined), joined].map(isGuest)).toEqual([
    true,
    true,
    false,
  ]);
  expect(parsePlayer(withFormatVersion(undone)).value).toEqual(undone);
});

test('a link does not say who is a guest', () => {
  expect(playersAsShown(byId(guest('a')), [['a']]).map(isGuest)).toEqual([false]);
});
