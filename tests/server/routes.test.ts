import { betterAuth } from 'better-auth';
import { beforeAll, expect, test } from 'vitest';
import { createApi } from '../../src/server/api.ts';
import { sharedSite } from './support/site.ts';
import {
  expectOutcome,
  loggedIn,
  NEW_PASSWORD,
  newAddress,
  PASSWORD as password,
  Visitor,
} from './support/visitor.ts';

const site = sharedSite();
const email = newAddress();
const OUT = '401 UNAUTHORIZED';
const WRONG = '401 INVALID_EMAIL_OR_PASSWORD';
const newPassword = NEW_PASSWORD;

/** The route, what is sent, and the answers to a visitor and to somebody who is logged in. */
const ROUTES = [
  ['GET /healthz', undefined, '200', '200'],
  ['POST /api/auth/sign-up/email', { name: 'Ben', email, password }, '200', '200'],
  ['GET /api/auth/verify-email', undefined, '302', '302'],
  ['POST /api/auth/sign-in/email', { email: newAddress(), password }, WRONG, WRONG],
  ['GET /api/auth/get-session', undefined, '200', '200'],
  ['POST /api/auth/sign-out', {}, '200', '200'],
  ['POST /api/auth/request-password-reset', { email }, '200', '200'],
  [
    'POST /api/auth/reset-password',
    { token: 'guess', newPassword },
    '400 INVALID_TOKEN',
    '400 INVALID_TOKEN',
  ],
  ['POST /api/auth/update-user', { name: 'Ben' }, OUT, '200'],
  ['POST /api/auth/change-email', { newEmail: email, password }, OUT, '200'],
  ['GET /api/auth/my-data', undefined, OUT, '200'],
  ['POST /api/auth/change-password', { currentPassword: password, newPassword }, OUT, '200'],
  ['POST /api/auth/delete-user', { password }, OUT, '200'],
  ['GET /api/clubs/:slug', undefined, '404 NOT_FOUND', '404 NOT_FOUND'],
];
const NAMES = ROUTES.map(([route]) => route);
const ENDS_SESSION = /sign-out|change-password|delete-user/;

const call = (visitor, route, body, headers) =>
  visitor.send(...route.split(' '), JSON.stringify(body), headers);

let aino = null;
beforeAll(async () => {
  aino = await loggedIn(site);
});

test('every route has a row', () => {
  const { routes } = createApi({ config: { url: site.url } });
  const isMiddleware = ({ method, path }) => method === 'ALL' && path.endsWith('*');
  const served = routes.filter((route) => !isMiddleware(route));
  expect(served.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(NAMES.toSorted());
});

test.each(ROUTES)('%s', async (route, body, asVisitor, asMember) => {
  await expectOutcome(call(new Visitor(site), route, body), asVisitor);
  const member = ENDS_SESSION.test(route) ? await loggedIn(site) : aino;
  const { headers } = await expectOutcome(call(member, route, body), asMember);
  expect(headers['cache-control']).toBe('no-store');
});

test.each(ROUTES.filter(([, body]) => body))('%s checks the Origin', async (route, body) => {
  const own = new URL(site.url);
  const others = [
    'https://other.example',
    'null',
    `http://${own.hostname}:1`,
    `https://${own.host}`,
    `http://${own.hostname}.other.example:${own.port}`,
    undefined,
  ];
  for (const origin of others) {
    await expectOutcome(call(aino, route, body, { origin }), '403 INVALID_ORIGIN');
  }
});

test('a program with no cookie needs no Origin, and localhost is 127.0.0.1', async () => {
  await expectOutcome(new Visitor(site).post('sign-out', {}, { origin: undefined }), '200');
  const origin = `http://localhost:${new URL(site.url).port}`;
  await expectOutcome(aino.post('update-user', { name: 'Aino' }, { origin }), '200');
});

test("better-auth's other routes, and other methods, are not found", async () => {
  const { api } = betterAuth({ baseURL: site.url, logger: { disabled: true } });
  const paths = Object.values(api).flatMap(({ path }) => path ?? []);
  expect(paths).toContain('/list-sessions');
  const others = paths
    .flatMap((path) => ['GET', 'POST', 'DELETE'].map((method) => `${method} /api/auth${path}`))
    .filter((route) => !NAMES.includes(route));
  for (const route of [...others, 'GET /api/', 'GET /api/other']) {
    expect((await call(aino, route)).outcome, route).toBe('404 NOT_FOUND');
  }
});
