/** Phones that score as fast as a server answers, without a browser. */
import { randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { logHash } from '../../../src/domain/core/log-content.ts';
import { expect } from '../../e2e/support/test.ts';
import { play } from '../../unit/support/molkky.ts';

const agent = new Agent({ keepAlive: true });
const newId = () => randomBytes(6).toString('hex');

/** A game of 40 throws, each with the hash of the log that it extends. */
const { events } = play('1 2 '.repeat(20)).match;
const THROWS = events.map((event, at) => ({ base: logHash(events.slice(0, at)), events: [event] }));

export function post(url, body, headers) {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, headers };
    request(url, options, (answer) => resolve(text(answer).then((said) => ({ answer, said }))))
      .on('error', reject)
      .end(body);
  });
}

/** Gives a function that sends the next throw, and says how many bytes went there and back. */
export function scorer(url, headers, sender = {}) {
  let [id, thrown, cursor, standing] = ['', 0, '', ''];
  return async () => {
    if (thrown % THROWS.length === 0) id = newId();
    const changes = [{ type: 'append', kind: 'match', id, ...THROWS[thrown++ % THROWS.length] }];
    const pushes = [{ id: newId(), changes }];
    const body = JSON.stringify({ ...sender, cursor, standing, pushes, want: [], pull: false });
    const { answer, said } = await post(url, body, headers);
    const { results = [{ status: 'applied' }], ...told } = JSON.parse(said);
    if (answer.statusCode !== 200 || results[0].status !== 'applied') expect(said).toBe('applied');
    [cursor, standing] = [told.cursor ?? '', told.standing?.stamp ?? standing];
    return body.length + said.length;
  };
}

/** How many pushes a second these scorers make together. */
export async function pushesASecond(scorers, seconds) {
  const began = performance.now();
  let count = 0;
  const score = async (next) => {
    for (; performance.now() - began < seconds * 1000; count += 1) await next();
  };
  await Promise.all(scorers.map(score));
  return (1000 * count) / (performance.now() - began);
}
