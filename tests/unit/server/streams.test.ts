import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { Streams } from '../../../src/server/live/streams.ts';
import { Waker } from '../../../src/server/live/waker.ts';

const PADDING = 'x'.repeat(200_000);

test('an update is encoded once, and a watcher who stops reading is dropped', async () => {
  const waker = new Waker();
  const streams = new Streams({}, waker, console);
  let [version, encodings] = [0, 0];
  const since = () => ({ encoding: ++encodings, PADDING });
  const feed = { name: 'feed', topics: ['topic'], look: async () => ({ id: `${version}`, since }) };
  const pass = { name: 'all', topic: 'access', holds: async () => true };
  const app = new Hono().get('/', (c) => streams.open(c, feed, pass));
  const server = createServer(getRequestListener(app.fetch)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  const answers = [];
  server.on('request', (_, answer) => answers.push(answer));
  await once(server, 'listening');
  const connect = async () => {
    const request = get({ host: '127.0.0.1', port: server.address().port, agent: false });
    const [response] = await once(request, 'response');
    return response.on('error', () => undefined);
  };
  const nextUpdate = (response) =>
    new Promise((arrived) => {
      const read = (chunk) => chunk.at(-1) === 10 && arrived(response.off('data', read).pause());
      response.on('data', read).resume();
    });

  const readers = [await connect(), await connect()];
  await Promise.all(readers.map(nextUpdate));
  await nextUpdate(await connect());
  const stuck = answers.at(-1);
  encodings = 0;
  while (!stuck.destroyed) {
    expect(++version).toBeLessThan(1_000);
    waker.wake('topic');
    await Promise.all(readers.map(nextUpdate));
    expect(stuck.writableLength).toBeLessThan(2 * PADDING.length);
  }
  // One more for each time that the stuck one had room again, and was sent what it lacked.
  expect(encodings).toBeLessThan(2 * version);
  expect(answers.map(({ destroyed }) => destroyed)).toEqual([false, false, true]);
});
