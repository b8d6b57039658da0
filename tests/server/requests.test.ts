import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { age } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import { expectOutcome, newAddress, send, Visitor } from './support/visitor.ts';

const site = sharedSite();
const RESET = '/api/auth/request-password-reset';
const MB = 1024 * 1024;

/** Past the proxy, which would refuse some of these requests itself. */
const direct = () => site.processes[0].origin;
const dial = () => connect(Number(new URL(direct()).port), '127.0.0.1');
const expectAlive = () => expectOutcome(send(direct(), 'GET', '/healthz'), '200');

test.each([
  ['whole', {}],
  ['in chunks', { 'transfer-encoding': 'chunked' }],
])('a request may hold 1 MB, sent %s', async (_, headers) => {
  const body = (bytes) => JSON.stringify({ email: newAddress() }).padEnd(bytes);
  await expectOutcome(send(direct(), 'POST', RESET, headers, body(MB)), '200');
  await expectOutcome(send(direct(), 'POST', RESET, headers, body(MB + 1)), '413 TOO_LARGE');
});

test('a refused upload does not cost the next request on its connection', async () => {
  const upload = (bytes) => send(direct(), 'POST', '/api/auth/update-user', {}, ' '.repeat(bytes));
  await expectOutcome(upload(MB), '401 UNAUTHORIZED');
  await expectOutcome(upload(3 * MB), '413 TOO_LARGE');
  await expectAlive();
});

test('a body that is not the expected JSON is refused, and a packed one is not unpacked', async () => {
  const bodies = ['', '{', 'null', '[]', '"a"', '{"email":{}}', '['.repeat(100_000), 'email=a'];
  for (const body of bodies) {
    await expectOutcome(send(direct(), 'POST', RESET, {}, body), '400 BAD_REQUEST');
  }
  const packed = gzipSync(JSON.stringify({ email: newAddress() }));
  const headers = { 'content-encoding': 'gzip' };
  await expectOutcome(send(direct(), 'POST', RESET, headers, packed), '400 BAD_REQUEST');
});

test('no malformed request ends or stalls the process', async () => {
  const session = 'GET /api/auth/get-session HTTP/1.1';
  const targets = ['/%00', '/api/%E0%A4%A', '/api/../..', '//', '*', `/${'a.'.repeat(200)}a!`];
  const heads = [
    'nonsense',
    'GET /healthz HTTP/1.0',
    'TRACE /api/auth/get-session HTTP/1.1\r\nHost: a',
    `${session}\r\nHost: [`,
    `${session}\r\nHost: a\r\nCookie: fifty.session_token=%E0%A4%A.%; =;;`,
    `${session}\r\nHost: a\r\nCookie: fifty.session_token=a.${'!'.repeat(43)}=`,
    `${session}\r\nHost: a\r\nCookie: ${'a'.repeat(20_000)}`,
    `POST ${RESET} HTTP/1.1\r\nHost: a\r\nContent-Length: -1`,
    `POST ${RESET} HTTP/1.1\r\nHost: a\r\nOrigin: http://[`,
    ...targets.map((target) => `GET ${target} HTTP/1.1\r\nHost: a`),
  ];
  for (const head of heads) {
    const socket = dial();
    socket.write(`${head}\r\nConnection: close\r\n\r\n`);
    expect((await socket.toArray()).join(''), head.slice(0, 90)).toMatch(/^HTTP\/1.1 [234]/);
  }
  await expectAlive();
});

test.each([
  ['whole', 'Content-Length: 1000\r\n\r\n{"email":'],
  ['in chunks', 'Transfer-Encoding: chunked\r\n\r\n9\r\n{"email":\r\n'],
])("an upload that breaks off, sent %s, is logged as the sender's fault", async (_, rest) => {
  const path = '/api/auth/reset-password';
  const before = site.processes[0].log.length;
  const socket = dial();
  socket.write(`POST ${path} HTTP/1.1\r\nHost: a\r\n${rest}`, () => socket.destroy());
  await expect.poll(() => site.processes[0].log.slice(before)).toContain(`"${path}","status":400`);
  await expectAlive();
});

test("every page says that a server is there, under a policy; the worker's copy too", async () => {
  for (const path of ['/', '/index.html', '/login', '/game/%', '/a.b-c']) {
    const { text, headers } = await send(site.origin, 'GET', path);
    expect(text, path).toContain('<meta name="fifty-server" content="smtp">');
    expect(headers['content-security-policy']).toContain("default-src 'self'");
  }
  expect((await send(site.origin, 'GET', '/sw.js')).text).toMatch(/revision:\s*.smtp-/);
  await expectOutcome(send(site.origin, 'GET', '/icon-192.png'), '200');
  await expectOutcome(send(site.origin, 'GET', '/assets/gone.js'), '404');
});

describe('1,200 writes in ten minutes from one network address', () => {
  const behindProxy = sharedSite({ flags: ['--trust-proxy'] });
  const write = (to, from) => new Visitor(to).post('sign-out', {}, { 'x-forwarded-for': from });

  async function useUp(to, from) {
    await to.sql('delete from counter');
    await write(to, from);
    await to.sql('update counter set count = 1199');
    await expectOutcome(write(to, from), '200');
  }

  test('are the limit, whatever X-Forwarded-For says, and reading goes on', async () => {
    await useUp(site, '192.0.2.1');
    const { headers } = await expectOutcome(write(site, '192.0.2.2'), '429 TOO_MANY_REQUESTS');
    expect(headers['retry-after']).toSatisfy((seconds) => seconds > 300 && seconds <= 600);
    await expectOutcome(new Visitor(site).get('get-session'), '200');
    await age(site, 10);
    await expectOutcome(write(site), '200');
  });

  test("are counted by that header's last entry with --trust-proxy", async () => {
    await useUp(behindProxy, '192.0.2.1');
    await expectOutcome(write(behindProxy, '192.0.2.2, 192.0.2.1'), '429 TOO_MANY_REQUESTS');
    await expectOutcome(write(behindProxy, '192.0.2.1, 192.0.2.2'), '200');
  });
});
