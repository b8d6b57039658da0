import { beforeAll, expect, test } from 'vitest';
import { isGuest, mergedInto } from '../../src/domain/core/player.ts';
import { A_WINS, play } from '../unit/support/molkky.ts';
import { player, withEvent } from '../unit/support/players.ts';
import { answerTo, api, joined, newClub, remove } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import { ClubPhone } from './support/sync.ts';
import { expectOutcome, loggedIn } from './support/visitor.ts';

const site = sharedSite();
let [owner, ben, cai] = [];
beforeAll(async () => {
  [owner, ben, cai] = [await loggedIn(site), await loggedIn(site), await loggedIn(site)];
});

/** Ben has played against `rival`, and `twin` is merged into `old`. */
async function clubWithPlayers() {
  const club = await newClub(owner);
  for (const member of [ben, cai]) await joined(site, owner, club, 'member', member);
  const phone = await new ClubPhone(owner, club).sync();
  const players = [
    player('old', 'Benny'),
    player('rival', 'Dora'),
    withEvent(player('visitor', 'Gus'), { type: 'madeGuest' }),
    withEvent(player('twin', 'B.'), { type: 'merged', into: 'old' }),
    withEvent(player('gone', 'Eeva'), { type: 'deleted' }),
  ];
  await phone.add(players, play(A_WINS, { sides: [[ben.player], ['rival']] }));
  await phone.sync();
  const path = `clubs/${club.slug}`;
  return {
    club,
    guests: async () =>
      (await (await phone.sync()).records()).player.filter(isGuest).map(({ id }) => id),
    claim: (member, claim) => api(member, `${path}/me/claim`, { claim }),
    answer: ({ player }, claim, isConfirmed) =>
      api(owner, `${path}/members/${player}/claim`, { claim, isConfirmed }),
    waiting: async (asking = owner) =>
      (await answerTo(asking, `${path}/members`)).members.flatMap(({ claim }) => claim ?? []),
    personOf: async (member) =>
      mergedInto(
        (await (await phone.sync()).records()).player.find(({ id }) => id === member.player),
      ),
  };
}

test('a claim counts once an organiser confirms it, and their own at once', async () => {
  const { claim, answer, waiting, personOf } = await clubWithPlayers();
  await expectOutcome(claim(ben, 'twin'), '200');
  expect([await waiting(), await waiting(cai), await personOf(ben)]).toEqual([
    ['twin'],
    [],
    undefined,
  ]);
  await expectOutcome(answer(ben, 'rival', true), '404 NOT_FOUND');
  await expectOutcome(answer(ben, 'twin', true), '200');
  await expectOutcome(claim(owner, 'rival'), '200');
  expect([await waiting(), await personOf(ben), await personOf(owner)]).toEqual([
    [],
    'old',
    'rival',
  ]);
});

test('a claim that is declined or taken back changes no player', async () => {
  const { claim, answer, waiting, personOf } = await clubWithPlayers();
  for (const member of [ben, cai]) await expectOutcome(claim(member, 'old'), '200');
  await expectOutcome(answer(ben, 'old', false), '200');
  await expectOutcome(claim(cai, null), '200');
  expect([await waiting(), await personOf(ben), await personOf(cai)]).toEqual([
    [],
    undefined,
    undefined,
  ]);
});

test("nobody gets another member's player, one that they have met, or one that is not there", async () => {
  const { club, claim, answer } = await clubWithPlayers();
  await expectOutcome(claim(ben, 'rival'), '409 PLAYED_TOGETHER');
  await expectOutcome(claim(ben, cai.player), '409 PLAYER_TAKEN');
  for (const id of ['gone', 'unknown']) await expectOutcome(claim(ben, id), '400 INVALID_PLAYER');
  await claim(ben, 'old');
  await claim(cai, 'twin');
  await expectOutcome(answer(ben, 'old', true), '200');
  await expectOutcome(answer(cai, 'twin', true), '409 PLAYER_TAKEN');
  await remove(owner, club, ben);
  await expectOutcome(claim(owner, 'old'), '409 PLAYER_TAKEN');
});

test('a guest becomes a member when the claim to be them is confirmed', async () => {
  const { claim, answer, guests } = await clubWithPlayers();
  await expectOutcome(claim(cai, 'visitor'), '200');
  expect(await guests()).toEqual(['visitor']);
  await expectOutcome(answer(cai, 'visitor', true), '200');
  expect(await guests()).toEqual([]);
});
