import { betterAuth } from 'better-auth';
import { beforeAll, describe, expect, test } from 'vitest';
import { createApi } from '../../src/server/api.ts';
import { joined, newClub, remove } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import {
  expectOutcome,
  loggedIn,
  newAddress,
  NEW_PASSWORD as newPassword,
  PASSWORD as password,
  Visitor,
} from './support/visitor.ts';

const site = sharedSite();
const email = newAddress();
const OUT = '401 UNAUTHORIZED';
const WRONG = '401 INVALID_EMAIL_OR_PASSWORD';
const FORBIDDEN = '403 FORBIDDEN';
const NOT_FOUND = '404 NOT_FOUND';
const NO_CARD = '400 INVALID_TOKEN';
const NO_INVITATION = '400 INVALID_INVITATION';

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
  ['GET /api/clubs', undefined, OUT, '200'],
  ['POST /api/clubs', { name: 'Pins', slug: 'pins' }, OUT, '200'],
  ['POST /api/broadcasts', {}, OUT, '200'],
  ['POST /api/broadcasts/:id', {}, OUT, NOT_FOUND],
  ['POST /api/broadcasts/:id/stop', {}, OUT, NOT_FOUND],
  ['GET /api/broadcasts/watch', undefined, NOT_FOUND, NOT_FOUND],
  ['POST /api/invitations/preview', { token: 'guess' }, NO_INVITATION, NO_INVITATION],
  ['POST /api/court/open', { token: 'guess' }, NO_CARD, NO_CARD],
  ['POST /api/court/sync', { token: 'guess' }, NO_CARD, NO_CARD],
  ['POST /api/court/take-over', { token: 'guess' }, NO_CARD, NO_CARD],
  ['GET /api/online/:id', undefined, NOT_FOUND, NOT_FOUND],
  ['POST /api/online/:id', { action: { type: 'resign' } }, NOT_FOUND, NOT_FOUND],
  ['POST /api/invitations/join', { token: 'guess' }, OUT, NO_INVITATION],
  ['GET /api/unsubscribe', undefined, '302', '302'],
  ['POST /api/unsubscribe/preview', { token: 'guess' }, '400 INVALID_TOKEN', '400 INVALID_TOKEN'],
  ['POST /api/unsubscribe', { token: 'guess' }, '400 INVALID_TOKEN', '400 INVALID_TOKEN'],
];

/**
 * The routes of one club: what is sent, the lowest role that is let in, and its answer if not 200.
 * `visitor` is anybody on a public club, and its members on a private one. In the path, `:player` is
 * a member's player and any other parameter is `1`.
 */
const CLUB_ROUTES = [
  ['GET /api/clubs/:slug', undefined, 'visitor'],
  ['GET /api/clubs/:slug/rankings', undefined, 'visitor'],
  ['GET /api/clubs/:slug/players/:player', undefined, 'visitor'],
  ['GET /api/clubs/:slug/seasons', undefined, 'visitor'],
  ['GET /api/clubs/:slug/seasons/:id', undefined, 'visitor', NOT_FOUND],
  ['GET /api/clubs/:slug/tournaments', undefined, 'visitor'],
  ['GET /api/clubs/:slug/tournaments/:id', undefined, 'visitor', NOT_FOUND],
  ['GET /api/clubs/:slug/tournaments/:id/display', undefined, 'visitor', NOT_FOUND],
  ['GET /api/clubs/:slug/tournaments/:id/courts', undefined, 'member', NOT_FOUND],
  ['POST /api/clubs/:slug/tournaments/:id/cards', { courts: [1] }, 'organiser', NOT_FOUND],
  ['POST /api/clubs/:slug/tournaments/:id/cards/revoke', { courts: [1] }, 'organiser'],
  ['POST /api/clubs/:slug/take-over', { match: 'm', device: 'd' }, 'member', NOT_FOUND],
  ['POST /api/clubs/:slug/visibility', { isPublic: true }, 'owner'],
  ['POST /api/clubs/:slug/delete', {}, 'owner'],
  ['GET /api/clubs/:slug/members', undefined, 'member'],
  ['POST /api/clubs/:slug/members/:player/role', { role: 'organiser' }, 'owner'],
  ['POST /api/clubs/:slug/members/:player/remove', {}, 'organiser'],
  [
    'POST /api/clubs/:slug/members/:player/claim',
    { claim: 'none', isConfirmed: true },
    'organiser',
    NOT_FOUND,
  ],
  ['GET /api/clubs/:slug/online?once', undefined, 'member'],
  ['POST /api/clubs/:slug/online', { game: 'kocurme', opponent: null }, 'member'],
  ['POST /api/clubs/:slug/me/claim', { claim: null }, 'member'],
  ['POST /api/clubs/:slug/me/partners', { showsPartners: true }, 'member'],
  ['POST /api/clubs/:slug/me/notifications', { kind: 'held', channel: 'off' }, 'member'],
  ['POST /api/clubs/:slug/notifications/defaults', { kind: 'held', channel: 'off' }, 'organiser'],
  ['POST /api/clubs/:slug/me/leave', {}, 'member'],
  ['GET /api/clubs/:slug/invitations', undefined, 'organiser'],
  ['POST /api/clubs/:slug/invitations', {}, 'organiser'],
  ['POST /api/clubs/:slug/invitations/:id/revoke', {}, 'organiser'],
  ['POST /api/clubs/:slug/sync', { version: 1, format: 2 }, 'member', '400 BAD_REQUEST'],
  ['POST /api/clubs/:slug/parts/:change/:number', {}, 'member'],
  ['POST /api/clubs/:slug/held/accept', { ids: [] }, 'organiser'],
  ['POST /api/clubs/:slug/held/discard', { ids: [] }, 'organiser'],
  ['GET /api/clubs/:slug/held/:id', undefined, 'member', NOT_FOUND],
  ['GET /api/clubs/:slug/news?once', undefined, 'member'],
  ['POST /api/clubs/:slug/me/presence', { hidesPresence: true }, 'member'],
  ['GET /api/clubs/:slug/live-games?once', undefined, 'visitor'],
  ['GET /api/clubs/:slug/watch/:id?once', undefined, 'visitor'],
  ['POST /api/clubs/:slug/watch/:id/links', {}, 'member'],
  ['POST /api/clubs/:slug/watch/:id/links/revoke', {}, 'member'],
];

const ALL_ROUTES = [...ROUTES, ...CLUB_ROUTES];
const NAMES = ALL_ROUTES.map(([route]) => route.replace(/\?.*/, ''));
const ENDS_SESSION = /sign-out|change-password|delete-user/;
const CHANGES_CLUB = /\/(visibility|delete|role|remove|leave)$/;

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

describe('in a club', () => {
  const RANKS = ['visitor', 'member', 'organiser', 'owner'];
  const people = {};
  beforeAll(async () => {
    for (const who of ['partner', 'target', 'removed', 'outsider', ...RANKS.slice(1)]) {
      people[who] = await loggedIn(site);
    }
    people.visitor = new Visitor(site);
    await newClub(people.outsider);
  });

  const IN_CLUB = { member: 'member', organiser: 'organiser', target: 'member', removed: 'member' };

  /** In place of the last one, since an account creates only five. */
  async function replaceClub(isPublic) {
    const { owner } = people;
    await site.sql(`delete from club where "createdBy" = '${owner.membership?.account}'`);
    const club = await newClub(owner, { isPublic });
    for (const [who, role] of Object.entries(IN_CLUB))
      await joined(site, owner, club, role, people[who]);
    // A second owner, so that the first may leave.
    await joined(site, owner, club, 'owner', people.partner);
    await expectOutcome(remove(owner, club, people.removed), '200');
    return club;
  }

  async function outcome(who, { slug }, route, body) {
    const known = { slug, player: people.target.player };
    const filled = route.replace(/:(\w+)(\{.*?\})?/g, (_, name) => known[name] ?? '1');
    return (await call(people[who], filled, body)).outcome;
  }

  describe.each(['private', 'public'])('that is %s', (visibility) => {
    const isPublic = visibility === 'public';
    let club = null;
    beforeAll(async () => {
      club = await replaceClub(isPublic);
    });

    test.each(CLUB_ROUTES)('%s', async (route, body, lowest, answer = '200') => {
      const [got, expected] = [{}, {}];
      for (const who of ['visitor', 'removed', 'outsider']) {
        got[who] = await outcome(who, club, route, body);
        if (lowest === 'visitor') expected[who] = isPublic ? answer : NOT_FOUND;
        else if (who === 'visitor') expected[who] = OUT;
        else expected[who] = isPublic ? FORBIDDEN : NOT_FOUND;
        if (!isPublic) expect(await outcome(who, { slug: 'none' }, route, body)).toBe(got[who]);
      }
      for (const role of RANKS.slice(1)) {
        got[role] = await outcome(role, club, route, body);
        if (got[role] === '200' && CHANGES_CLUB.test(route)) club = await replaceClub(isPublic);
        expected[role] = RANKS.indexOf(role) >= RANKS.indexOf(lowest) ? answer : FORBIDDEN;
      }
      expect(got).toEqual(expected);
    });
  });
});

test.each(ALL_ROUTES.filter(([, body]) => body))('%s checks the Origin', async (route, body) => {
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
