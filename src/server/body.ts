// hono's bodyLimit can leave a body half read, and the connection's next request is then lost.
// Behind a proxy, that is somebody else's.
import type { MiddlewareHandler } from 'hono';
import { Problem } from './problem.ts';

const MOST_BYTES = 1024 * 1024;

/** A body that is too large is still read this far, so that its sender gets to hear the refusal. */
const MOST_READ = 8 * MOST_BYTES;

async function read(body: ReadableStream<Uint8Array>): Promise<Buffer | null> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body.values({ preventCancel: true })) {
    size += chunk.length;
    if (size <= MOST_BYTES) kept.push(chunk);
    if (size > MOST_READ) break;
  }
  return size > MOST_BYTES ? null : Buffer.concat(kept);
}

/** Takes in the whole body before any route can answer. */
export const receiveBody: MiddlewareHandler = async (c, next) => {
  const { url, method, headers, body: sent } = c.req.raw;
  if (!sent) return next();
  const body = await read(sent).catch(() => Promise.reject(new Problem('BAD_REQUEST')));
  if (!body) {
    const refusal = new Problem('TOO_LARGE').toResponse();
    refusal.headers.set('Connection', 'close');
    return refusal;
  }
  c.req.raw = new Request(url, { method, headers, body });
  return next();
};
