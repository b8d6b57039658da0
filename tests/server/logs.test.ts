import { expect, test } from 'vitest';
import { SMTP_PASSWORD } from './support/inbox.ts';
import { ownSite } from './support/site.ts';
import { loggedIn, NEW_PASSWORD, PASSWORD, Visitor } from './support/visitor.ts';

test('logs are JSON lines; they and the tables hold no password and no link', async () => {
  const site = await ownSite();
  const aino = await loggedIn(site);
  const session = aino.cookies.get('fifty.session_token').split('.')[0];
  const confirmation = site.inbox.last(aino.email).link.split('=')[1];
  const reset = await aino.askForReset();
  const secrets = [PASSWORD, NEW_PASSWORD, SMTP_PASSWORD, confirmation, reset];
  for (const table of ['account', 'confirmation', 'verification']) {
    const stored = JSON.stringify(await site.sql(`select * from ${table}`));
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  }

  await aino.logIn(NEW_PASSWORD);
  await aino.send('POST', '/api/auth/sign-in/email', `{"password":"${PASSWORD}"`);
  await aino.reset(reset);
  site.inbox.beforeAccepting = () => Promise.reject(new Error('The queue is full'));
  await new Visitor(site).register();
  await site.sql('alter table session rename to gone');
  await aino.user().catch(() => undefined);
  await aino.logIn(NEW_PASSWORD);
  await site.stop();

  const lines = site.log().trim().split('\n').map(JSON.parse);
  expect(lines).toContainEqual({
    level: 'info',
    time: expect.any(String),
    pid: expect.any(Number),
    msg: 'Request',
    method: 'GET',
    path: '/api/auth/verify-email',
    status: 302,
    ms: expect.any(Number),
  });
  const errors = lines.filter(({ level }) => level === 'error').map(({ msg }) => msg);
  expect(errors.sort()).toEqual(['MAIL_UNAVAILABLE', 'UNAVAILABLE', 'UNAVAILABLE']);
  expect(lines.find(({ from }) => from === 'better-auth').err.message).toContain('session');
  const printed = site.processes.map(({ out, log }) => out + log).join('');
  expect([...secrets, session, aino.email].filter((one) => printed.includes(one))).toEqual([]);
});
