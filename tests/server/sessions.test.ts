import { expect, test } from 'vitest';
import { age } from './support/database.ts';
import { ownSite, sharedSite } from './support/site.ts';
import { confirmed, expectOutcome, loggedIn, NEW_PASSWORD, PASSWORD } from './support/visitor.ts';

const site = sharedSite();
const DAY = 24 * 60;
const sessionCookie = ({ headers }) => headers['set-cookie'].find((one) => /_token=[^;]/.test(one));
const changePassword = (visitor) =>
  visitor.post('change-password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });

test('a login ends with the browser, or after a day', async () => {
  const aino = await confirmed(site);
  expect(sessionCookie(await aino.logIn())).not.toMatch(/Max-Age|Expires/i);
  await age(site, DAY - 10);
  expect(await aino.user()).not.toBeNull();
  await age(site, 10);
  expect(await aino.user()).toBeNull();
});

test('"Remember me" lasts 60 days from the last visit, also after a login without it', async () => {
  const aino = await loggedIn(site);
  const answer = await aino.logIn(PASSWORD, { rememberMe: true });
  expect(sessionCookie(answer)).toContain(`Max-Age=${60 * DAY * 60}`);
  for (const days of [59, 59]) {
    await age(site, days * DAY);
    expect(await aino.user()).not.toBeNull();
  }
  await age(site, 60 * DAY);
  expect(await aino.user()).toBeNull();
});

test.each([false, true])('a new password leaves "Remember me" at %s', async (rememberMe) => {
  const aino = await confirmed(site);
  await aino.logIn(PASSWORD, { rememberMe });
  expect(sessionCookie(await changePassword(aino)).includes('Max-Age')).toBe(rememberMe);
  await age(site, DAY);
  expect((await aino.user()) !== null).toBe(rememberMe);
});

test('logging out ends that session on the server, and no other', async () => {
  const aino = await loggedIn(site);
  const [copy, other] = [aino.elsewhere(), aino.elsewhere()];
  copy.cookies = new Map(aino.cookies);
  await other.logIn();
  await expectOutcome(aino.post('sign-out'), '200');
  expect([...aino.cookies]).toEqual([]);
  expect(await copy.user()).toBeNull();
  expect(await other.user()).not.toBeNull();
});

test('a token from the database opens nothing without its signature', async () => {
  const aino = await loggedIn(site);
  const name = 'fifty.session_token';
  aino.cookies.set(name, aino.cookies.get(name).split('.')[0]);
  expect(await aino.user()).toBeNull();
});

test.each([
  ['http', () => site, ['HttpOnly', 'Path=/', 'SameSite=Lax']],
  [
    'https',
    () => ownSite({ url: 'https://club.example.org' }),
    ['HttpOnly', 'Path=/', 'SameSite=Lax', 'Secure'],
  ],
])('the attributes of every cookie on %s', async (_, open, attributes) => {
  const aino = await confirmed(await open());
  const set = (await aino.logIn()).headers['set-cookie'].filter((line) => !/^[^=]+=;/.test(line));
  expect(set.map((line) => line.split('; ').slice(1).sort())).toEqual([attributes, attributes]);
  expect(await aino.user()).not.toBeNull();
});
