import { expect, test } from 'vitest';
import { settingsOf } from '../../src/domain/club/settings.ts';
import { playerName } from '../../src/domain/core/player.ts';
import { answerTo, api, invite, joined, newClub, remove, setRole } from './support/club.ts';
import { age } from './support/database.ts';
import { ownSite, sharedSite } from './support/site.ts';
import { ClubPhone } from './support/sync.ts';
import { expectOutcome, loggedIn, PASSWORD, Visitor } from './support/visitor.ts';

const site = sharedSite();
const ENDED = '400 INVALID_INVITATION';
const LAST_OWNER = '409 LAST_OWNER';

const create = (visitor, slug, name = 'Pins') => api(visitor, 'clubs', { name, slug });
const join = (visitor, token) => api(visitor, 'invitations/join', { token });
const leave = (visitor, { slug }) => api(visitor, `clubs/${slug}/me/leave`, {});
const membersOf = async (visitor, { slug }) =>
  (await answerTo(visitor, `clubs/${slug}/members`)).members;
const outcomes = async (answers) =>
  (await Promise.all(answers)).map(({ outcome }) => outcome).sort();

async function founded() {
  const owner = await loggedIn(site);
  return [owner, await newClub(owner)];
}

test('a new club is private, and has its name, its owner and their player', async () => {
  const aino = await loggedIn(site);
  const { body: club } = await create(aino, 'north-park', ' <North>  Park ');
  expect(club).toMatchObject({
    name: '<North> Park',
    isPublic: false,
    membership: { role: 'owner' },
  });
  expect((await answerTo(aino, 'clubs')).clubs).toEqual([club]);
  const records = await (await new ClubPhone(aino, club).sync()).records();
  expect(records.player.map((one) => [one.id, playerName(one)])).toEqual([
    [club.membership.player, 'Aino'],
  ]);
  expect(settingsOf(records.club[0]).name).toBe('<North> Park');

  const look = () => api(new Visitor(site), 'clubs/north-park');
  for (const [isPublic, outcome] of [
    [true, '200'],
    [false, '404 NOT_FOUND'],
  ]) {
    await answerTo(aino, 'clubs/north-park/visibility', { isPublic });
    await expectOutcome(look(), outcome);
  }
});

test('an address is plain and belongs to one club, until that is deleted with all its rows', async () => {
  const [aino, ben] = [await loggedIn(site), await loggedIn(site)];
  for (const slug of ['', 'Park', 'a b', '-a', 'a--b', 'a/b', 'ä', 'a\0', 'a\n', 'a'.repeat(41)]) {
    await expectOutcome(create(aino, slug), '400 INVALID_SLUG');
  }
  await expectOutcome(create(aino, 'park', 'x'.repeat(41)), '400 INVALID_NAME');
  const answers = await Promise.all([aino, ben].map((visitor) => create(visitor, 'park')));
  expect(await outcomes(answers)).toEqual(['200', '409 SLUG_TAKEN']);
  const [owner, other, club] =
    answers[0].status === 200 ? [aino, ben, answers[0].body] : [ben, aino, answers[1].body];
  const token = await invite(owner, club);
  await answerTo(owner, 'clubs/park/delete', {});
  for (const table of ['member', 'invitation', 'record', 'change']) {
    expect(await site.sql(`select * from "${table}" where "clubId" = '${club.id}'`)).toEqual([]);
  }
  await expectOutcome(join(other, token), ENDED);
  await expectOutcome(create(other, 'park'), '200');
});

test('an account creates five clubs, also when it asks for more at once', async () => {
  const aino = await loggedIn(site);
  const asked = Array.from({ length: 8 }, (_, n) => create(aino, `many-${n}`));
  expect(await outcomes(asked)).toEqual([
    ...Array(5).fill('200'),
    ...Array(3).fill('409 TOO_MANY_CLUBS'),
  ]);
});

test('with --club-creators only those create clubs, and any number', async () => {
  const own = await ownSite({ flags: ['--club-creators', 'x@example.org, Boss@example.org'] });
  const boss = new Visitor(own, 'boss@example.org');
  await boss.register();
  await boss.open();
  await boss.logIn();
  for (let n = 0; n < 6; n++) await newClub(boss);
  await expectOutcome(create(await loggedIn(own), 'pins'), '403 NOT_A_CLUB_CREATOR');
});

test('an invitation makes members for seven days, and is neither stored nor logged', async () => {
  const [[owner, club], ben] = [await founded(), await loggedIn(site)];
  await owner.logIn(PASSWORD, { rememberMe: true });
  await ben.logIn(PASSWORD, { rememberMe: true });
  const token = await invite(owner, club);
  expect(await answerTo(new Visitor(site), 'invitations/preview', { token })).toEqual({
    name: club.name,
  });
  await age(site, 7 * 24 * 60 - 5);
  const [first, second] = await Promise.all([join(ben, token), join(ben, token)]);
  expect(first.body).toMatchObject({ slug: club.slug, membership: { role: 'member' } });
  expect(second.body).toEqual(first.body);
  expect((await join(owner, token)).body).toEqual(club);
  expect(JSON.stringify(await site.sql('select * from invitation')) + site.log()).not.toContain(
    token,
  );
  await age(site, 5);
  await expectOutcome(join(ben, token), ENDED);
  expect((await answerTo(owner, `clubs/${club.slug}/invitations`)).invitations).toEqual([]);
});

test('each invitation is withdrawn by itself, and only in its own club', async () => {
  const [[owner, club], [ben, bens]] = [await founded(), await founded()];
  const path = `clubs/${club.slug}/invitations`;
  const [kept, withdrawn] = [await answerTo(owner, path, {}), await answerTo(owner, path, {})];
  await answerTo(owner, `${path}/${withdrawn.id}/revoke`, {});
  await answerTo(ben, `clubs/${bens.slug}/invitations/${kept.id}/revoke`, {});
  await expectOutcome(api(owner, `${path}/%00/revoke`, {}), '404 NOT_FOUND');
  expect((await answerTo(owner, path)).invitations).toEqual([
    { id: kept.id, issuedBy: owner.player, endsAt: expect.any(Number) },
  ]);
  await expectOutcome(join(ben, withdrawn.token), ENDED);
  await expectOutcome(join(ben, kept.token), '200');
});

test('a club with 5,000 players takes nobody new, and an account is held to its rate', async () => {
  const [owner, club] = await founded();
  await site.sql(`update club set players = 5000 where id = '${club.id}'`);
  await expectOutcome(
    join(await loggedIn(site), await invite(owner, club)),
    '409 TOO_MANY_PLAYERS',
  );
  await site.sql(`update counter set count = 600 where name like 'club %'`);
  const { headers } = await expectOutcome(leave(owner, club), '429 TOO_MANY_REQUESTS');
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
});

test("a member sees nobody else's address or partnership switch", async () => {
  const [owner, club] = await founded();
  const ben = await joined(site, owner, club);
  const row = async (asking, { player }) =>
    (await membersOf(asking, club)).find((one) => one.player === player);
  expect((await row(ben, ben)).showsPartners).toBe(false);
  await answerTo(ben, `clubs/${club.slug}/me/partners`, { showsPartners: true });
  const bens = { player: ben.player, name: 'Aino', role: 'member', email: ben.email };
  expect(await row(ben, ben)).toEqual({ ...bens, showsPartners: true, hidesPresence: false });
  expect(await row(owner, ben)).toEqual(bens);
  expect(await row(ben, owner)).toEqual({ player: owner.player, name: 'Aino', role: 'owner' });
});

test('who is removed needs a new invitation, and comes back as a member with their player', async () => {
  const [owner, club] = await founded();
  const [ben, cai] = [
    await joined(site, owner, club, 'organiser'),
    await joined(site, owner, club, 'organiser'),
  ];
  const [old, bens] = [await invite(owner, club), await invite(ben, club)];
  for (const other of [owner, ben]) await expectOutcome(remove(cai, club, other), '403 FORBIDDEN');
  await expectOutcome(remove(owner, club, ben), '200');
  expect((await answerTo(ben, 'clubs')).clubs).toEqual([]);
  expect(await membersOf(owner, club)).toHaveLength(2);
  await expectOutcome(setRole(owner, club, ben, 'member'), '404 NOT_FOUND');
  await expectOutcome(join(ben, old), ENDED);
  await expectOutcome(join(cai, bens), ENDED);
  const { body } = await join(ben, await invite(owner, club));
  expect(body.membership).toMatchObject({ role: 'member', player: ben.player });

  await expectOutcome(leave(cai, club), '200');
  expect((await join(cai, old)).body.membership).toMatchObject({
    role: 'member',
    player: cai.player,
  });
});

test('the only owner cannot step down, leave, be removed or delete their account', async () => {
  const [owner, club] = await founded();
  await expectOutcome(setRole(owner, club, owner, 'organiser'), LAST_OWNER);
  await expectOutcome(leave(owner, club), LAST_OWNER);
  await expectOutcome(remove(owner, club, owner), LAST_OWNER);
  await expectOutcome(owner.post('delete-user', { password: PASSWORD }), LAST_OWNER);
  await joined(site, owner, club, 'owner');
  await expectOutcome(owner.post('delete-user', { password: PASSWORD }), '200');
});

test.each([
  ['step down', (own, _, club) => setRole(own, club, own, 'member')],
  ['demote each other', (own, other, club) => setRole(own, club, other, 'member')],
  ['remove each other', (own, other, club) => remove(own, club, other)],
  ['leave', (own, _, club) => leave(own, club)],
  ['delete their accounts', (own) => own.post('delete-user', { password: PASSWORD })],
])('of two owners who %s at once, one stays', async (_, act) => {
  const [aino, club] = await founded();
  const ben = await joined(site, aino, club, 'owner');
  const answers = await outcomes([act(aino, ben, club), act(ben, aino, club)]);
  expect(answers).toEqual(['200', expect.stringMatching(/^40[349]/)]);
  expect(
    await site.sql(`select * from member where "clubId" = '${club.id}' and role = 'owner'`),
  ).toHaveLength(1);
});
