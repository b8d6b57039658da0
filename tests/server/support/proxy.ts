import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** Hands each request to the next of `origins()`, so that no two in a row meet one process. */
export async function startProxy(origins) {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const { hostname, port } = new URL(origins()[turn++ % origins().length]);
    const { url: path, method, headers } = incoming;
    const onward = request({ hostname, port, path, method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      // A stream's headers come before its first update, and its end can come from either side.
      if (answer.headers['content-type'] !== 'text/event-stream') return;
      outgoing.flushHeaders();
      answer.on('error', () => outgoing.destroy());
      outgoing.on('close', () => onward.destroy());
    });
    onward.on('error', () => outgoing.headersSent || outgoing.writeHead(502).end());
    incoming.pipe(onward);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
