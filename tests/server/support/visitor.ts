import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { expect } from 'vitest';

export const PASSWORD = 'Twelve-pins-50';
export const NEW_PASSWORD = 'Back-to-25!';

/** As a test compares an answer: `200`, or `429 LOCKED`. */
const outcomeOf = (status, body) => [status, body?.code].join(' ').trim();

/** Unlike `fetch`, it sends any header. One that is `undefined` is left out. */
export function send(origin, method, path, headers = {}, payload = undefined) {
  const given = Object.entries(headers).filter(([, value]) => value !== undefined);
  return new Promise((resolve, reject) => {
    const options = { method, path, headers: Object.fromEntries(given) };
    const read = async (answer) => {
      const { statusCode: status, headers } = answer;
      const text = await readText(answer);
      const body = text && headers['content-type']?.includes('json') ? JSON.parse(text) : undefined;
      return { status, headers, text, body, outcome: outcomeOf(status, body) };
    };
    request(origin, options, (answer) => resolve(read(answer)))
      .on('error', reject)
      .end(payload);
  });
}

let addresses = 0;
export const newAddress = () => `player${++addresses}@example.org`;

/** Somebody with a browser, which keeps cookies. */
export class Visitor {
  cookies = new Map();

  constructor(site, email = newAddress(), headers = {}) {
    Object.assign(this, { site, email, headers });
  }

  /** The same person in another browser. */
  elsewhere() {
    return new Visitor(this.site, this.email);
  }

  async send(method, path, payload, headers) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ') || undefined;
    const usual = { origin: new URL(this.site.url).origin, cookie, ...this.headers };
    const answer = await send(this.site.origin, method, path, { ...usual, ...headers }, payload);
    for (const line of answer.headers['set-cookie'] ?? []) {
      const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return answer;
  }

  get(route, headers) {
    return this.send('GET', `/api/auth/${route}`, undefined, headers);
  }

  post(route, body = {}, headers = {}) {
    const json = { 'content-type': 'application/json', ...headers };
    return this.send('POST', `/api/auth/${route}`, JSON.stringify(body), json);
  }

  register(fields) {
    const { email } = this;
    return this.post('sign-up/email', { name: 'Aino', email, password: PASSWORD, ...fields });
  }

  /** Resolves with what the login form is told: `confirmed` or `ended`. */
  async open(link = this.site.inbox.last(this.email).link) {
    const { pathname, search } = new URL(link);
    const { headers } = await this.send('GET', pathname + search);
    return headers.location?.replace(`${this.site.url}login?link=`, '');
  }

  logIn(password = PASSWORD, fields = {}) {
    return this.post('sign-in/email', { email: this.email, password, ...fields });
  }

  /** Who the server takes them for, or `null`. */
  async user() {
    const { status, body } = await this.get('get-session');
    expect(status).toBe(200);
    return body?.user ?? null;
  }

  /** Resolves with the token of the mailed link. */
  async askForReset() {
    const links = () => this.site.inbox.to(this.email).filter(({ link }) => link.includes('#'));
    const before = links().length;
    await expectOutcome(this.post('request-password-reset', { email: this.email }), '200');
    await expect.poll(links).toHaveLength(before + 1);
    return new URL(links().at(-1).link).hash.slice(1);
  }

  reset(token, newPassword = NEW_PASSWORD) {
    return this.post('reset-password', { token, newPassword });
  }
}

export async function expectOutcome(answer, outcome) {
  expect((await answer).outcome).toBe(outcome);
  return answer;
}

export async function confirmed(site) {
  const visitor = new Visitor(site);
  await expectOutcome(visitor.register(), '200');
  expect(await visitor.open()).toBe('confirmed');
  return visitor;
}

export async function loggedIn(site) {
  const visitor = await confirmed(site);
  await expectOutcome(visitor.logIn(), '200');
  return visitor;
}
