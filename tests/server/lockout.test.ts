import { expect, test } from 'vitest';
import { age } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import {
  confirmed,
  expectOutcome,
  loggedIn,
  NEW_PASSWORD,
  newAddress,
  Visitor,
} from './support/visitor.ts';

const site = sharedSite();
const WRONG = '401 INVALID_EMAIL_OR_PASSWORD';

async function fail(visitor, times) {
  for (let n = 0; n < times; n++) await expectOutcome(visitor.elsewhere().logIn('wrong'), WRONG);
}

test.each([
  ['known', () => confirmed(site)],
  ['unknown', () => new Visitor(site)],
])('of twenty guesses at once at a %s address, five are tried', async (_, make) => {
  const aino = await make();
  const answers = await Promise.all(Array.from({ length: 20 }, () => aino.logIn('wrong')));
  expect(answers.map(({ outcome }) => outcome).sort()).toEqual([
    ...Array(5).fill(WRONG),
    ...Array(15).fill('429 LOCKED'),
  ]);
  const { headers } = await expectOutcome(aino.logIn(), '429 LOCKED');
  expect(headers['retry-after']).toSatisfy((seconds) => seconds > 600 && seconds <= 900);
  await expectOutcome(aino.logIn('wrong', { email: aino.email.toUpperCase() }), '429 LOCKED');
  await expectOutcome(new Visitor(site).logIn(), WRONG);
});

test('a lock outlives the processes, leaves sessions open, and is ended by a reset', async () => {
  const aino = await loggedIn(site);
  await fail(aino, 5);
  await site.restart('SIGKILL');
  await expectOutcome(aino.elsewhere().logIn(), '429 LOCKED');
  await expectOutcome(aino.post('update-user', { name: 'Still here' }), '200');
  await aino.reset(await aino.askForReset());
  await expectOutcome(aino.logIn(NEW_PASSWORD), '200');
});

test('a lock ends 15 minutes after the fifth failure, whatever is tried meanwhile', async () => {
  const aino = await confirmed(site);
  await fail(aino, 4);
  await age(site, 10);
  await fail(aino, 1);
  await age(site, 13);
  await expectOutcome(aino.logIn(), '429 LOCKED');
  await age(site, 2);
  await expectOutcome(aino.logIn(), '200');
});

test('a login starts the count again', async () => {
  const aino = await confirmed(site);
  await fail(aino, 4);
  await expectOutcome(aino.logIn(), '200');
  await fail(aino, 1);
  await expectOutcome(aino.logIn(), '200');
});

test('an unconfirmed address fails as one with another password does, until it is confirmed', async () => {
  const aino = new Visitor(site);
  await aino.register();
  for (let n = 0; n < 5; n++) await expectOutcome(aino.logIn(), WRONG);
  await expectOutcome(aino.logIn(), '429 LOCKED');
  await aino.open();
  await expectOutcome(aino.logIn(), '200');
});

test('an open session is no way round the count', async () => {
  const aino = await loggedIn(site);
  await fail(aino, 2);
  const guesses = [
    ['change-password', { currentPassword: 'wrong', newPassword: NEW_PASSWORD }],
    ['change-email', { password: 'wrong', newEmail: newAddress() }],
    ['delete-user', { password: 'wrong' }],
  ];
  for (const outcome of ['400 INVALID_PASSWORD', '429 LOCKED']) {
    for (const [route, body] of guesses) await expectOutcome(aino.post(route, body), outcome);
  }
});
