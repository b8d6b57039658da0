/** Clubs on the server of `serverTest`, set up without the screens. */
import { AINO, addAccount } from './accounts.ts';
import { expect } from './test.ts';

export const BEN = { name: 'Ben Berg', email: 'ben@example.org', password: 'Birch-pin-25' };

/** A POST with the page's cookies. Resolves with the answer's JSON. */
export async function post(page, site, path, data = {}) {
  const headers = { Origin: new URL(site.url).origin };
  const answer = await page.request.post(`${site.url}api/${path}`, { data, headers });
  expect(answer.status(), path).toBe(200);
  return answer.json();
}

export async function signUp(page, site, person) {
  await addAccount(site, person);
  await post(page, site, 'auth/sign-in/email', person);
}

/** Aino is logged in on the page, and owns the club. */
export async function foundClub(page, site, name = 'North Park') {
  await signUp(page, site, AINO);
  return post(page, site, 'clubs', { name, slug: 'north-park' });
}

/** Ben is logged in on `page`, and has joined the club of `owner`'s page. */
export async function joinClub(page, site, owner, person = BEN) {
  await signUp(page, site, person);
  const { token } = await post(owner, site, 'clubs/north-park/invitations');
  return post(page, site, 'invitations/join', { token });
}

export function expectSync(page, state) {
  return expect(page.getByTestId('sync')).toHaveAttribute('data-state', state);
}

/** The databases and preferences of clubs. */
export function clubData(page) {
  return page.evaluate(async () => {
    const databases = (await indexedDB.databases()).map(({ name }) => name);
    return [...databases, ...Object.keys(localStorage)].filter((name) =>
      /fifty:(c\/|club:)/.test(name),
    );
  });
}
