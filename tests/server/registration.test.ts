import { expect, test } from 'vitest';
import { mailText } from '../../src/i18n/en/mail.ts';
import { age } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import { confirmed, expectOutcome, NEW_PASSWORD, Visitor } from './support/visitor.ts';

const site = sharedSite();
const namesAt = async (email) =>
  (await site.sql(`select name from "user" where email = '${email}'`)).map(({ name }) => name);

test('the mailed link confirms the address and leads to the login form, logging nobody in', async () => {
  const aino = new Visitor(site);
  await expectOutcome(aino.register({ name: '  Aino  Mäki ' }), '200');
  await expectOutcome(aino.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
  expect(site.inbox.last(aino.email).subject).toBe(mailText.confirm.subject);
  expect(await aino.open()).toBe('confirmed');
  expect(await aino.user()).toBeNull();
  await expectOutcome(aino.logIn(), '200');
  expect(await aino.user()).toMatchObject({ name: 'Aino Mäki', email: aino.email });
});

test('a link can be opened again for 24 hours, and an unknown one confirms nothing', async () => {
  const aino = await confirmed(site);
  await age(site, 23 * 60);
  expect(await aino.open()).toBe('confirmed');
  for (const query of ['', '?token=', '?token=guess', '?token=%00%ff']) {
    expect(await aino.open(`${site.url}api/auth/verify-email${query}`)).toBe('ended');
  }
  await age(site, 60);
  expect(await aino.open()).toBe('ended');
});

test('a known address gets the same answer, another mail and no second account', async () => {
  const aino = await confirmed(site);
  const seen = ({ status, text, headers }) => [status, text, Object.keys(headers)];
  const again = { name: 'Ben', email: ` ${aino.email.toUpperCase()}`, password: NEW_PASSWORD };
  expect(seen(await aino.register(again))).toEqual(seen(await new Visitor(site).register()));
  expect(site.inbox.last(aino.email)).toMatchObject({
    subject: mailText.known.subject,
    link: `${site.url}login`,
  });
  expect(await namesAt(aino.email)).toEqual(['Aino']);
  await expectOutcome(aino.logIn(), '200');
});

test('a later registration replaces an unconfirmed one, and ends its links', async () => {
  const aino = new Visitor(site);
  await aino.register({ name: 'First' });
  const { link } = site.inbox.last(aino.email);
  const token = await aino.askForReset();
  await aino.register({ name: 'Second', password: NEW_PASSWORD });
  expect(await aino.open(link)).toBe('ended');
  await expectOutcome(aino.reset(token), '400 INVALID_TOKEN');
  expect(await aino.open()).toBe('confirmed');
  await expectOutcome(aino.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
  await expectOutcome(aino.logIn(NEW_PASSWORD), '200');
  expect(await namesAt(aino.email)).toEqual(['Second']);
});

test('registrations of one address at the same moment make one account, with one link', async () => {
  const aino = new Visitor(site);
  const answers = await Promise.all([1, 2, 3, 4].map(() => aino.register()));
  expect(answers.map(({ outcome }) => outcome)).toEqual(['200', '200', '200', '200']);
  const opened = await Promise.all(site.inbox.to(aino.email).map(({ link }) => aino.open(link)));
  expect(opened.sort()).toEqual(['confirmed', 'ended', 'ended', 'ended']);
  await expectOutcome(aino.logIn(), '200');
});

test.each([
  ['no name', { name: ' ' }, 'INVALID_NAME'],
  ['a name of 41 letters', { name: 'a'.repeat(41) }, 'INVALID_NAME'],
  ['a name that fills the request', { name: 'ä'.repeat(400_000) }, 'INVALID_NAME'],
  ['a number for a name', { name: 5 }, 'BAD_REQUEST'],
  ['no password', { password: undefined }, 'BAD_REQUEST'],
  ['no domain', { email: 'aino@' }, 'INVALID_EMAIL'],
  ['two addresses', { email: 'a@example.org,b@example.org' }, 'INVALID_EMAIL'],
  ['a header in the address', { email: 'a@example.org\r\nBcc: b@example.org' }, 'INVALID_EMAIL'],
  ['an address that could not log in', { email: "aino'@example.org" }, 'INVALID_EMAIL'],
  ['a mailbox that the mail server refuses', { email: 'nobody@example.org' }, 'INVALID_EMAIL'],
])('%s is refused', async (_, fields, code) => {
  const mails = site.inbox.mails.length;
  await expectOutcome(new Visitor(site).register(fields), `400 ${code}`);
  expect(site.inbox.mails).toHaveLength(mails);
});

test('a registration cannot confirm itself, and its name is only ever text', async () => {
  const aino = new Visitor(site, "o'neil+club@example.org");
  await expectOutcome(aino.register({ name: '<b>\0Mallory\r\n', emailVerified: true }), '200');
  await expectOutcome(aino.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
  expect(JSON.stringify(site.inbox.last(aino.email))).not.toContain('Mallory');
});

test('a registration that nobody confirms is deleted after a week', async () => {
  const [stale, fresh, kept] = [new Visitor(site), new Visitor(site), await confirmed(site)];
  await stale.register();
  await age(site, 2 * 24 * 60);
  await fresh.register();
  await age(site, 6 * 24 * 60);
  await site.restart();
  const left = await Promise.all([stale, fresh, kept].map(({ email }) => namesAt(email)));
  expect(left).toEqual([[], ['Aino'], ['Aino']]);
});
