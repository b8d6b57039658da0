import type { Server } from 'node:http';

/** How long a request that is under way may hold up a stop. */
const GRACE = 8_000;

/** On SIGTERM or SIGINT: takes no new connection, answers what has begun, closes and exits. */
export function stopOnSignal(
  server: Server,
  close: () => Promise<void>,
  endStreams: () => void,
): void {
  let underWay = 0;
  // Node does not count a connection as idle before its first request, and browsers open spare ones.
  const hangUpIfDone = (): void => {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  };
  server.prependListener('request', (_, response) => {
    // A proxy would go on sending requests over a connection that is kept alive.
    if (!server.listening) response.setHeader('Connection', 'close');
    underWay++;
    response.once('close', () => {
      underWay--;
      hangUpIfDone();
    });
  });
  const stop = (): void => {
    // Under npm, Ctrl+C can arrive twice: from the terminal, and passed on.
    if (!server.listening) return;
    server.close(() => void close().finally(() => process.exit(0)));
    endStreams();
    hangUpIfDone();
    setTimeout(() => {
      console.error('fifty: Stopped before every request was answered.');
      process.exit(1);
    }, GRACE);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
}
