import { request } from 'node:http';
import { expect, onTestFinished } from 'vitest';

/** Follows `/api/PATH` for the running test. `updates` grows, and `lastId` resumes it. */
export function openStream(visitor, path, headers = {}, origin = visitor.site.origin) {
  const cookie = [...visitor.cookies].map((pair) => pair.join('=')).join('; ');
  return new Promise((resolve, reject) => {
    const options = { path: `/api/${path}`, headers: { cookie, ...headers }, agent: false };
    const asked = request(origin, options, (response) => {
      const stream = {
        ...{ response, status: response.statusCode, text: '', updates: [], hasEnded: false },
        close: () => asked.destroy(),
        ended: () => expect.poll(() => stream.hasEnded, { timeout: 10_000 }).toBe(true),
        latest: () => expect.poll(() => stream.updates.at(-1), { timeout: 10_000 }),
      };
      let rest = '';
      response.setEncoding('utf8').on('data', (text) => {
        stream.text += text;
        const blocks = (rest + text).split('\n\n');
        rest = blocks.pop();
        for (const block of blocks.filter((one) => one.startsWith('id: '))) {
          const [id, data] = block.split('\n');
          stream.lastId = id.slice('id: '.length);
          stream.updates.push(JSON.parse(data.slice('data: '.length)));
        }
      });
      response
        .on('error', () => undefined)
        .on('close', () => Object.assign(stream, { hasEnded: true }));
      resolve(stream);
    });
    asked.on('error', reject).end();
    onTestFinished(() => void asked.destroy());
  });
}
