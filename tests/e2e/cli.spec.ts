import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { freePort } from '../support/free-port.mjs';
import { expectScores, startGame, throwAll } from './support/play.ts';

const COMMAND = resolve(JSON.parse(readFileSync('package.json', 'utf8')).bin.fifty);

// Playwright sets FORCE_COLOR, and Node warns on stderr when NO_COLOR is set as well.
const env = { ...process.env, FORCE_COLOR: undefined };

/** Resolves with what the command printed, once it is serving or has ended. */
function outcomeOf(child) {
  const printed = { out: '', error: '' };
  return new Promise((done) => {
    child.stderr.on('data', (text) => {
      printed.error += text;
    });
    child.stdout.on('data', (text) => {
      printed.out += text;
      const [, url] = printed.out.match(/^Fifty is at (\S+)\n/) ?? [];
      if (url) done({ ...printed, url });
    });
    child.on('close', (exitCode) => done({ ...printed, exitCode }));
  });
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  fifty: async ({}, use) => {
    const children = [];
    await use((...args) => {
      // From another folder, as an installed command is run.
      children.push(spawn(process.execPath, [COMMAND, ...args], { cwd: tmpdir(), env }));
      return outcomeOf(children.at(-1));
    });
    for (const child of children) child.kill();
  },
});

test('serves the app on localhost, and a game by its own address', async ({ fifty, page }) => {
  const { url } = await fifty('--port', '0');
  expect(url).toMatch(/^http:\/\/localhost:\d+\/$/);
  await startGame(page, ['Aino', 'Ben'], url);
  await throwAll(page, '12 5');
  await expectScores(page, [12, 5]);

  expect((await page.reload()).status()).toBe(200);
  await expectScores(page, [12, 5]);
});

test('lets the browser keep hashed files only', async ({ fifty }) => {
  const { url } = await fifty('-p', '0');
  const caching = async (path) => (await fetch(url + path)).headers.get('cache-control');
  const [script] = (await (await fetch(url)).text()).match(/assets\/[^"]+\.js/);
  expect(await caching(script)).toContain('immutable');
  for (const path of ['', 'history', 'sw.js']) expect(await caching(path)).toBe('no-cache');
});

test('a missing file is a 404, and a malformed address still gets the app', async ({ fifty }) => {
  const { url } = await fifty('--port', '0');
  expect((await fetch(`${url}assets/gone.js`)).status).toBe(404);
  expect(await (await fetch(`${url}game/%`)).text()).toContain('<title>Fifty');
});

test('any range gets the whole file, and no malformed request ends the command', async ({
  fifty,
}) => {
  const { url } = await fifty('--host', '127.0.0.1', '--port', '0');
  const whole = await (await fetch(url)).text();
  for (const range of ['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=1-2,4-', 'bytes=x', '-']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([200, whole]);
  }
  const targets = ['/%00', '/%E0%A4%A', '//', '*', '/index.html/x', `/${'a'.repeat(5_000)}`];
  targets.push(`/${'a.'.repeat(200)}a!`);
  for (const line of ['nonsense', ...targets.map((target) => `GET ${target} HTTP/1.1`)]) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.write(`${line}\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
    expect((await socket.toArray()).join(''), line).toMatch(/^HTTP\/1.1 [234]/);
  }
  expect((await fetch(url)).status).toBe(200);
});

test('--port and --host choose the address', async ({ fifty }) => {
  const port = await freePort();
  const { url } = await fifty('--host', '127.0.0.1', `--port=${port}`);
  expect(url).toBe(`http://127.0.0.1:${port}/`);
  expect((await fetch(url)).status).toBe(200);
});

test('a port in use gets advice', async ({ fifty }) => {
  const { port } = new URL((await fifty('--port', '0')).url);
  expect(await fifty('--port', port)).toEqual({
    exitCode: 1,
    out: '',
    error: `fifty: Port ${port} is in use. Choose another with --port.\n`,
  });
});

for (const flag of ['--help', '-h']) {
  test(`${flag} lists the flags and ends`, async ({ fifty }) => {
    expect(await fifty(flag)).toEqual({
      exitCode: 0,
      out: expect.stringMatching(/^Usage: fifty.*--port.*--host.*--help/s),
      error: '',
    });
  });
}

for (const [args, named] of [
  [['--prot', '80'], '--prot'],
  [['--port'], '--port'],
  [['--port', 'many'], '"many"'],
  [['--port', '65536'], '"65536"'],
  [['--port=-1'], '"-1"'],
  [['--host='], '--host'],
  [['serve'], 'serve'],
]) {
  test(`"${args.join(' ')}" is refused by name`, async ({ fifty }) => {
    const { exitCode, out, error } = await fifty(...args);
    expect({ exitCode, out }).toEqual({ exitCode: 2, out: '' });
    expect(error).toMatch(/^fifty: .+\nTry "fifty --help"\.\n$/);
    expect(error).toContain(named);
  });
}
