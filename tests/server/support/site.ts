import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { fifty } from './command.ts';
import { newDatabase, onPostgres } from './database.ts';
import { startInbox } from './inbox.ts';
import { startProxy } from './proxy.ts';

/** One process on SQLite, or two on PostgreSQL that start together behind a proxy. */
async function open(site, { url, flags = [], cluster } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fifty-server-'));
  const data = join(folder, 'data');
  const inbox = await startInbox();
  const database = await newDatabase(data, cluster);
  const proxy = onPostgres && (await startProxy(() => site.processes.map((one) => one.origin)));
  const address = url ?? proxy.origin;
  const args = ['server', '--host', '127.0.0.1', '--port', '0', '--smtp', inbox.url];
  args.push(...database.flags, ...(address ? ['--url', address] : []), ...flags);
  Object.assign(site, {
    folder,
    data,
    inbox,
    args,
    sql: database.sql,
    log: () => site.processes.map(({ log }) => log).join(''),
    async start() {
      site.processes = await Promise.all(Array.from({ length: proxy ? 2 : 1 }, () => fifty(args)));
      if (!site.processes.every((one) => one.url)) throw new Error(site.log());
      site.url = site.processes[0].url;
      site.origin = (proxy || site.processes[0]).origin;
    },
    stop: (signal) => Promise.all(site.processes.map((one) => one.stop(signal))),
    async restart(signal) {
      await site.stop(signal);
      await site.start();
    },
    async remove() {
      await site.stop('SIGKILL');
      await inbox.stop();
      if (proxy) proxy.stop();
      rmSync(folder, { recursive: true });
    },
  });
  await site.start();
  return site;
}

/** A server for all the tests of a file or a `describe`. */
export function sharedSite(options) {
  const site = {};
  beforeAll(async () => void (await open(site, options)));
  afterAll(() => site.remove());
  return site;
}

/** A server for the running test. */
export function ownSite(options) {
  const site = {};
  onTestFinished(() => site.remove());
  return open(site, options);
}
