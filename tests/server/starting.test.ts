import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fifty } from './support/command.ts';
import { onPostgres } from './support/database.ts';
import { ownSite } from './support/site.ts';
import { expectOutcome, loggedIn, send, Visitor } from './support/visitor.ts';

test('every process is healthy, and knows the sessions of the others', async () => {
  const site = await ownSite();
  const aino = await loggedIn(site);
  expect(site.processes).toHaveLength(onPostgres ? 2 : 1);
  for (const { origin } of site.processes) {
    expect((await send(origin, 'GET', '/healthz')).body).toEqual({ status: 'ok' });
    aino.site = { ...site, origin };
    expect(await aino.user()).not.toBeNull();
  }
});

test('a newer database is left untouched', async () => {
  const site = await ownSite();
  await site.stop();
  await site.sql(`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`);
  // This version would make the table again, and tidy the row away.
  await site.sql('drop table verification');
  await site.sql(`insert into counter values ('old', 1, 1)`);
  expect(await fifty(site.args)).toMatchObject({
    exitCode: 1,
    log: expect.stringMatching(/^fifty: .*newer version of Fifty.*\n$/),
  });
  await expect(site.sql('select * from verification')).rejects.toThrow('verification');
  expect(await site.sql('select name from counter')).toEqual([{ name: 'old' }]);
});

describe.skipIf(onPostgres)('in an empty folder', () => {
  async function start(args, env) {
    const cwd = mkdtempSync(join(tmpdir(), 'fifty-server-'));
    const run = await fifty([...args, '--port', '0'], { cwd, env });
    onTestFinished(() => run.stop().then(() => rmSync(cwd, { recursive: true })));
    return Object.assign(run, { cwd });
  }

  async function expectAppAlone({ origin, cwd }) {
    const { text } = await send(origin.replace('0.0.0.0', '127.0.0.1'), 'GET', '/');
    expect(text).toContain('<title>Fifty');
    expect(text).not.toContain('name="fifty-server"');
    expect(readdirSync(cwd)).toEqual([]);
  }

  test('the server needs no configuration: it makes a private ./data, and prints mails', async () => {
    const run = await start(['server']);
    expect(run.out).toMatch(/^Fifty is at http:\/\/localhost:\d+\/\nMails are printed here/);
    expect((await send(run.origin, 'GET', '/')).text).toContain('"fifty-server" content="print"');
    const aino = new Visitor(run);
    await expectOutcome(aino.register(), '200');
    await expect.poll(() => run.out).toMatch(new RegExp(`To: ${aino.email}.*token=.*hours`, 's'));
    expect(await aino.open(run.out.match(/^http\S+/m)[0])).toBe('confirmed');
    const mode = (path) => statSync(join(run.cwd, path)).mode & 0o777;
    expect(['data', 'data/fifty.db', 'data/fifty.db-wal'].map(mode)).toEqual([0o700, 0o600, 0o600]);
  });

  test.each([
    [['--host', '0.0.0.0'], {}],
    [['--host', '0.0.0.0', '--smtp', 'print'], {}],
    [[], { FIFTY_URL: 'https://club.example.org' }],
  ])('with %j and %j it says what is missing, and serves the app alone', async (flags, env) => {
    const run = await start(['server', ...flags], env);
    expect(run.out).toContain('accounts need --url and --smtp');
    await expectAppAlone(run);
  });

  test('bare `fifty` is the static server', async () => expectAppAlone(await start([])));

  test('a --url with another path than the build has is refused', async () => {
    const run = await start(['server', '--url', 'http://localhost/club/']);
    expect(run).toMatchObject({ exitCode: 1, log: expect.stringContaining('BASE_PATH') });
  });
});
