import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onPostgres } from './support/database.ts';
import { ownSite } from './support/site.ts';
import { confirmed, expectOutcome, send, Visitor } from './support/visitor.ts';

test('SIGTERM, also a second one, lets a request finish and takes no new one', async () => {
  const site = await ownSite();
  const aino = new Visitor(site);
  const held = new Promise((hold) => {
    site.inbox.beforeAccepting = () => new Promise(hold);
  });
  const answer = aino.register();
  const release = await held;
  const ended = site.stop();
  for (const { origin } of site.processes) {
    const attempt = () => send(origin, 'GET', '/healthz').catch(({ code }) => code);
    await expect.poll(attempt).toBe('ECONNREFUSED');
  }
  // The first request has gone to the first process.
  site.processes[0].stop();
  release();
  await expectOutcome(answer, '200');
  expect(await ended).toEqual(site.processes.map(() => 0));
  for (const { log } of site.processes) expect(log).toMatch(/"msg":"Stopped"}\n$/);
  await site.start();
  expect(await aino.open()).toBe('confirmed');
});

test("a browser's spare connection does not hold up a stop", async () => {
  const site = await ownSite();
  const [{ origin, stop }] = site.processes;
  const spare = connect(Number(new URL(origin).port), '127.0.0.1').on('error', () => undefined);
  await once(spare, 'connect');
  await send(origin, 'GET', '/healthz');
  // Running out of patience would give 1.
  expect(await stop('SIGINT')).toBe(0);
});

test.skipIf(onPostgres)('after a stop, everything is in the one file', async () => {
  const site = await ownSite();
  await confirmed(site);
  await site.stop();
  const logs = readdirSync(site.data).filter((name) => name.endsWith('-wal'));
  expect(logs.filter((name) => statSync(join(site.data, name)).size > 0)).toEqual([]);
});

test('a reset is answered before its mail is taken, and a stop waits for that mail', async () => {
  const site = await ownSite();
  const aino = await confirmed(site);
  const held = new Promise((hold) => {
    site.inbox.beforeAccepting = () => new Promise(hold);
  });
  await expectOutcome(aino.post('request-password-reset', { email: aino.email }), '200');
  const ended = site.stop();
  (await held)();
  expect(await ended).toEqual(site.processes.map(() => 0));
  expect(site.inbox.last(aino.email).link).toContain('reset#');
});
