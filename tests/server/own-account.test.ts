import { expect, test } from 'vitest';
import { mailText } from '../../src/i18n/en/mail.ts';
import { sharedSite } from './support/site.ts';
import {
  confirmed,
  expectOutcome,
  loggedIn,
  newAddress,
  PASSWORD,
  Visitor,
} from './support/visitor.ts';

const site = sharedSite();
const move = (visitor, newEmail) => visitor.post('change-email', { newEmail, password: PASSWORD });

test('a change of name changes nothing else', async () => {
  const aino = await loggedIn(site);
  await expectOutcome(aino.post('update-user', { name: '' }), '400 INVALID_NAME');
  const fields = { name: '愛乃 🎯', email: newAddress(), image: 'x' };
  await expectOutcome(aino.post('update-user', fields), '200');
  expect(await aino.user()).toMatchObject({ name: '愛乃 🎯', email: aino.email, image: null });
});

test('a new address counts once its link is opened, which ends the links to the old one', async () => {
  const aino = await loggedIn(site);
  const moved = new Visitor(site);
  const token = await aino.askForReset();
  await expectOutcome(move(aino, moved.email), '200');
  expect(site.inbox.last(moved.email).subject).toBe(mailText.move.subject);
  expect((await aino.user()).email).toBe(aino.email);
  expect(await moved.open()).toBe('confirmed');
  expect((await aino.user()).email).toBe(moved.email);
  await expectOutcome(aino.reset(token), '400 INVALID_TOKEN');
  expect(await aino.open(site.inbox.to(aino.email)[0].link)).toBe('ended');
  await expectOutcome(aino.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
  await expectOutcome(moved.logIn(), '200');
});

test("somebody else's address gets the same answer, and stays theirs", async () => {
  const [aino, ben] = [await loggedIn(site), await confirmed(site)];
  expect((await move(aino, ben.email)).text).toBe((await move(aino, newAddress())).text);
  expect(site.inbox.last(ben.email).link).toBe(`${site.url}login`);
});

test.each([
  ['confirmed', 'ended'],
  ['unconfirmed', 'confirmed'],
])('if the new address is registered meanwhile, %s, its link is %s', async (state, result) => {
  const [aino, ben] = [await loggedIn(site), new Visitor(site)];
  await move(aino, ben.email);
  const { link } = site.inbox.last(ben.email);
  await ben.register({ name: 'Ben' });
  if (state === 'confirmed') await ben.open();
  expect(await aino.open(link)).toBe(result);
  expect((await aino.user()).email).toBe(result === 'ended' ? aino.email : ben.email);
});

test('the download holds the account and its sessions, and no secret', async () => {
  const aino = await confirmed(site);
  aino.headers['user-agent'] = 'A phone';
  await aino.logIn();
  const unconfirmedEmail = newAddress();
  await move(aino, unconfirmedEmail);
  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  expect((await aino.get('my-data')).body).toEqual({
    account: { name: 'Aino', email: aino.email, createdAt: time, unconfirmedEmail },
    sessions: [{ createdAt: time, expiresAt: time, userAgent: 'A phone' }],
    clubs: [],
  });
});

test('deleting needs the password, leaves no row, and frees the address', async () => {
  const aino = await loggedIn(site);
  const { id } = await aino.user();
  await aino.askForReset();
  const counts = async () => {
    const tables = ['user', 'account', 'session', 'confirmation', 'verification'];
    const all = await Promise.all(tables.map((table) => site.sql(`select * from "${table}"`)));
    return all.map((rows) => rows.filter((row) => Object.values(row).includes(id)).length);
  };
  await expectOutcome(aino.post('delete-user'), '400 BAD_REQUEST');
  await expectOutcome(aino.post('delete-user', { password: '' }), '400 INVALID_PASSWORD');
  expect(await counts()).toEqual([1, 1, 1, 1, 1]);
  await expectOutcome(aino.post('delete-user', { password: PASSWORD }), '200');
  expect(await counts()).toEqual([0, 0, 0, 0, 0]);
  expect([...aino.cookies]).toEqual([]);
  await aino.register();
  expect(site.inbox.last(aino.email).subject).toBe(mailText.confirm.subject);
});
