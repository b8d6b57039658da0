import { expect, test } from 'vitest';
import { age } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import {
  confirmed,
  expectOutcome,
  loggedIn,
  NEW_PASSWORD,
  newAddress,
  PASSWORD,
  Visitor,
} from './support/visitor.ts';

const site = sharedSite();
const change = (visitor, newPassword, currentPassword = PASSWORD) =>
  visitor.post('change-password', { currentPassword, newPassword });

test('the rules hold at registration, reset and change, and a refusal spends no link', async () => {
  const aino = await loggedIn(site);
  const token = await aino.askForReset();
  for (const [password, code] of [
    ['Abcde1!', 'WEAK_PASSWORD'],
    ['abcdef1!', 'WEAK_PASSWORD'],
    ['ABCDEF1!', 'WEAK_PASSWORD'],
    ['Abcdefg!', 'WEAK_PASSWORD'],
    ['Abcdefg1', 'WEAK_PASSWORD'],
    ['Ab1!'.padEnd(129, 'x'), 'PASSWORD_TOO_LONG'],
  ]) {
    await expectOutcome(new Visitor(site).register({ password }), `400 ${code}`);
    await expectOutcome(aino.reset(token, password), `400 ${code}`);
    await expectOutcome(change(aino, password), `400 ${code}`);
  }
  await expectOutcome(new Visitor(site).register({ password: 'Ab1!'.padEnd(128, 'x') }), '200');
  await expectOutcome(aino.reset(token, 'Äöäöäö 1'), '200');
  await expectOutcome(aino.logIn('Äöäöäö 1'), '200');
});

test('asking for a reset does not show who has an account', async () => {
  const [aino, stranger] = [await confirmed(site), new Visitor(site)];
  const ask = async ({ email }) => {
    const { status, text } = await stranger.post('request-password-reset', { email });
    return [status, text];
  };
  expect(await ask(stranger)).toEqual(await ask(aino));
  expect(site.inbox.to(stranger.email)).toEqual([]);
});

test('a reset sets the password, and ends every session and every link', async () => {
  const [aino, ben] = [await loggedIn(site), await loggedIn(site)];
  const newEmail = newAddress();
  await aino.post('change-email', { newEmail, password: PASSWORD });
  const tokens = [await aino.askForReset(), await aino.askForReset()];
  const bens = await ben.askForReset();
  await expectOutcome(aino.elsewhere().reset(tokens[0]), '200');
  expect(await aino.user()).toBeNull();
  for (const token of tokens) await expectOutcome(aino.reset(token), '400 INVALID_TOKEN');
  expect(await aino.open(site.inbox.last(newEmail).link)).toBe('ended');
  await expectOutcome(aino.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
  await expectOutcome(aino.logIn(NEW_PASSWORD), '200');
  expect(await ben.user()).not.toBeNull();
  await expectOutcome(ben.reset(bens), '200');
});

test('a link that is used three times at once works once', async () => {
  const aino = await confirmed(site);
  const token = await aino.askForReset();
  const answers = await Promise.all([0, 1, 2].map((n) => aino.reset(token, NEW_PASSWORD + n)));
  const outcomes = answers.map(({ outcome }) => outcome);
  expect(outcomes.toSorted()).toEqual(['200', '400 INVALID_TOKEN', '400 INVALID_TOKEN']);
  await expectOutcome(aino.logIn(NEW_PASSWORD + outcomes.indexOf('200')), '200');
});

test('a link works for an hour', async () => {
  const aino = await confirmed(site);
  const older = await aino.askForReset();
  await age(site, 5);
  const newer = await aino.askForReset();
  await age(site, 55);
  await expectOutcome(aino.reset(older), '400 INVALID_TOKEN');
  await expectOutcome(aino.reset(newer), '200');
});

test('a reset confirms an address that was not confirmed yet', async () => {
  const aino = new Visitor(site);
  await aino.register();
  await aino.reset(await aino.askForReset());
  await expectOutcome(aino.logIn(NEW_PASSWORD), '200');
});

test('a change needs the old password, and ends the other sessions and the links', async () => {
  const aino = await loggedIn(site);
  const other = aino.elsewhere();
  await other.logIn();
  const token = await aino.askForReset();
  await expectOutcome(change(aino, NEW_PASSWORD, 'wrong'), '400 INVALID_PASSWORD');
  await expectOutcome(change(aino, NEW_PASSWORD), '200');
  expect(await aino.user()).not.toBeNull();
  expect(await other.user()).toBeNull();
  await expectOutcome(other.reset(token), '400 INVALID_TOKEN');
  await expectOutcome(other.logIn(NEW_PASSWORD), '200');
});
