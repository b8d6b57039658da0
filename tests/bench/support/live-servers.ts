/** Two servers of one shape: `push` sends a court's next throw, and `follow` gives where to watch it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { logHash } from '../../../src/domain/core/log-content.ts';
import { createMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { SYNC_VERSION } from '../../../src/domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../../../src/domain/records/version.ts';
import { AINO } from '../../e2e/support/accounts.ts';
import { expect } from '../../e2e/support/test.ts';
import { fifty } from '../../server/support/command.ts';
import { play } from '../../unit/support/molkky.ts';
import { player } from '../../unit/support/players.ts';

/** Nothing is sent there. Two processes only have to agree on it. */
const PUBLIC_URL = 'http://localhost';

/** Each game is half played before it is measured. */
export const PLAYED = 20;

async function post(url, sent, headers = {}) {
  const asked = request(url, { method: 'POST', headers }).end(JSON.stringify(sent));
  const [answer] = await once(asked, 'response');
  const body = await text(answer);
  expect(answer.statusCode, body).toBe(200);
  return { body: JSON.parse(body), headers: answer.headers };
}

export async function bareServer(throws) {
  const child = spawn(process.execPath, ['tests/bench/support/bare-broadcast.mjs']);
  const origin = String(await once(child.stdout, 'data')).trim();
  const { events } = play('1 '.repeat(PLAYED + throws).trim()).match;
  return {
    follow: (court) => `${origin}/${court}`,
    push: (court, from) => post(`${origin}/${court}`, { from, events: [events[from]] }),
    stop: () => child.kill(),
  };
}

/** With two processes, half of each court's spectators are on the one that its scorer is not. */
export async function fiftyServer(flags, count, courts, throws) {
  const args = ['server', '--host', '127.0.0.1', '--port', '0', '--url', PUBLIC_URL, ...flags];
  const starting = Array.from({ length: count }, () => fifty([...args, '--trust-proxy']));
  const processes = await Promise.all(starting);
  const api = (turn) => `${processes[turn % count].origin}/api`;
  const headers = { Origin: PUBLIC_URL, 'Content-Type': 'application/json' };
  const stop = () => Promise.all(processes.map((one) => one.stop()));
  try {
    await post(`${api(0)}/auth/sign-up/email`, AINO, headers);
    const mailed = () => processes[0].out.match(/\/auth\/verify-email\S+/)?.[0];
    await expect.poll(mailed).toBeTruthy();
    await fetch(api(0) + mailed(), { redirect: 'manual' });
    const login = await post(`${api(0)}/auth/sign-in/email`, AINO, headers);
    headers.Cookie = login.headers['set-cookie'].map((line) => line.split(';')[0]).join('; ');
    const wanted = { name: 'Open', slug: 'open', isPublic: true };
    const { id: club, membership } = (await post(`${api(0)}/clubs`, wanted, headers)).body;
    const sender = { version: SYNC_VERSION, format: FORMAT_VERSION, account: membership.account };

    const games = [];
    const send = async (court, id, changes) => {
      const sent = { ...sender, club, cursor: games[court].cursor, pushes: [{ id, changes }] };
      const { body } = await post(`${api(court)}/clubs/open/sync`, sent, headers);
      expect(body.results).toMatchObject([{ status: 'applied' }]);
      games[court].cursor = body.cursor;
    };
    for (let court = 0; court < courts; court += 1) {
      const [id, sides] = [`m${court}`, [[`a${court}`], [`b${court}`]]];
      const { events } = play('1 '.repeat(PLAYED + throws).trim(), { id, sides }).match;
      games.push({ id, events, cursor: '' });
      const players = mergeAll({ player: sides.flat().map((one) => player(one, one)) });
      await send(court, id, [...players, createMatch({ id, events: events.slice(0, PLAYED + 1) })]);
    }
    return {
      pids: processes.map(({ child }) => child.pid),
      follow: (court, turn) => `${api(turn)}/clubs/open/watch/${games[court].id}`,
      push(court, from) {
        const { id, events } = games[court];
        const base = logHash(events.slice(0, from));
        const change = { type: 'append', kind: 'match', id, base, events: [events[from]] };
        return send(court, `${id}t${from}`, [change]);
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
