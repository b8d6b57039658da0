import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startCluster } from './support/cluster.ts';
import { fifty } from './support/command.ts';
import { onPostgres } from './support/database.ts';
import { ownSite } from './support/site.ts';
import { expectOutcome, loggedIn, newAddress, PASSWORD, send, Visitor } from './support/visitor.ts';

const DOWN = '503 UNAVAILABLE';
const NO_MAIL = '503 MAIL_UNAVAILABLE';
const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

test('without SMTP, whatever mails fails alike for all, and works again afterwards', async () => {
  const site = await ownSite();
  const [aino, ben] = [await loggedIn(site), new Visitor(site)];
  await site.inbox.stop();
  for (const visitor of [aino, ben]) await expectOutcome(visitor.register(), NO_MAIL);
  const move = { newEmail: newAddress(), password: PASSWORD };
  await expectOutcome(aino.post('change-email', move), NO_MAIL);
  // More than an address's limit, which mails that were not sent must not use up.
  for (const email of [newAddress(), ...Array(11).fill(aino.email)]) {
    await expectOutcome(aino.post('request-password-reset', { email }), NO_MAIL);
  }
  await expectOutcome(aino.logIn(), '200');
  await expect.poll(site.log).toContain('ECONNREFUSED');

  await site.inbox.start();
  site.inbox.beforeAccepting = () => Promise.reject(new Error('The queue is full'));
  await expectOutcome(ben.register(), NO_MAIL);
  site.inbox.beforeAccepting = () => undefined;
  await expectOutcome(ben.register(), '200');
  expect(await ben.open()).toBe('confirmed');
  await expectOutcome(aino.reset(await aino.askForReset()), '200');
});

test.runIf(onPostgres)('without PostgreSQL nothing is acknowledged, until it is back', async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  const site = await ownSite({ cluster: cluster.url });
  const [aino, ben] = [await loggedIn(site), new Visitor(site)];
  const underWay = Array.from({ length: 6 }, () => new Visitor(site));
  const answers = Promise.all(underWay.map((visitor) => visitor.register()));
  await cluster.stop();
  for (const [n, { outcome }] of (await answers).entries()) {
    expect(outcome).toBe(site.inbox.last(underWay[n].email) ? '200' : DOWN);
  }

  for (const { origin } of site.processes)
    await expectOutcome(send(origin, 'GET', '/healthz'), DOWN);
  for (const route of ['get-session', 'my-data', 'verify-email?token=a']) {
    await expectOutcome(aino.get(route), DOWN);
  }
  await expectOutcome(aino.post('sign-out'), DOWN);
  await expectOutcome(aino.logIn(), DOWN);
  await expectOutcome(ben.register(), DOWN);
  expect(site.inbox.to(ben.email)).toEqual([]);
  await expectOutcome(send(site.origin, 'GET', '/'), '200');
  expect(await fifty(site.args)).toMatchObject({
    exitCode: 1,
    log: expect.stringMatching(/^fifty: Cannot open the database.*ECONNREFUSED/),
  });

  await cluster.start();
  for (const { origin } of site.processes)
    await expectOutcome(send(origin, 'GET', '/healthz'), '200');
  expect(await aino.user()).not.toBeNull();
  await expectOutcome(ben.register(), '200');
});

test.runIf(!onPostgres && hasPrlimit)('a full disk fails a write at any of its steps', async () => {
  const site = await ownSite();
  const aino = await loggedIn(site);
  const limit = (bytes) =>
    execFileSync('prlimit', [`--pid=${site.processes[0].child.pid}`, `--fsize=${bytes}:`]);

  /** Leaves two more pages of room each time, until the request succeeds. */
  async function squeeze(request, isDone) {
    for (let pages = 0; pages < 60; pages += 2) {
      limit(statSync(join(site.data, 'fifty.db-wal')).size + pages * 4_120);
      const { outcome } = await request();
      limit('unlimited');
      expect(await isDone()).toBe(outcome === '200');
      if (outcome === '200') return expect(pages).toBeGreaterThan(0);
      expect(outcome).toBe(DOWN);
    }
    throw new Error('The request never succeeded.');
  }

  await squeeze(
    () => aino.post('update-user', { name: 'Anna' }),
    async () => (await aino.user()).name === 'Anna',
  );
  let ben = null;
  await squeeze(
    () => {
      ben = new Visitor(site);
      return ben.register();
    },
    async () => site.inbox.to(ben.email).length > 0 && (await ben.open()) === 'confirmed',
  );
  await squeeze(
    () => aino.post('sign-out'),
    async () => (await site.sql('select id from session')).length === 0,
  );
  expect(site.log()).toMatch(/disk I\/O error|disk is full/);
  await site.restart('SIGKILL');
  await expectOutcome(ben.logIn(), '200');
});

test('a log that cannot be written stops nothing', async () => {
  const site = await ownSite();
  for (const { child } of site.processes) child.stderr.destroy();
  expect(await (await loggedIn(site)).user()).not.toBeNull();
});
