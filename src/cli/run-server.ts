import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { isLoopback } from '../server/config.ts';
import { type SentFile, serverPage, serverWorker } from '../server/pages.ts';
import { startApi } from '../server/start.ts';
import type { ServerFlags } from './arguments.ts';
import { greeting } from './greeting.ts';
import { appListener, basePathOf, contained, isAppAddress, listen, serve } from './serve.ts';
import { stopOnSignal } from './stop.ts';

const NO_ACCOUNTS = 'On this address accounts need --url and --smtp, so only the app is served.';
const PRINTS_MAIL = 'Mails are printed here, and not sent.';

/** Resolves with what to tell whoever started it. */
export async function runServer(folder: string, flags: ServerFlags): Promise<string> {
  // Anybody who reads a printed mail can take over its account, and its link has to lead somewhere.
  const isLocal = isLoopback(flags.host) && (!flags.url || isLoopback(new URL(flags.url).hostname));
  if (!isLocal && !(flags.url && flags.smtp))
    return greeting(await serve(folder, flags), [NO_ACCOUNTS]);

  const base = basePathOf(folder);
  if (flags.url && !['/', base].includes(new URL(flags.url).pathname.replace(/\/?$/, '/'))) {
    throw new Error(
      `The app is built for the path ${base}. Build it with BASE_PATH to match --url.`,
    );
  }
  // The port comes first, since the address may depend on it.
  let answer: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': 1 }).end();
  const { server, origin } = await listen(
    contained((request, response) => answer(request, response)),
    flags,
  );
  const url = new URL(base, flags.url ?? origin).href;
  const smtp = flags.smtp ?? 'print';
  const api = await startApi({ ...flags, url, smtp });

  const files = appListener(folder, base);
  const delivery = smtp === 'print' ? 'print' : 'smtp';
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const page = (): SentFile => serverPage(read('index.html'), url, delivery);
  const clubPages = api.clubPages(page);
  const changedFile = (path: string): SentFile | undefined => {
    if (path === `${base}sw.js`) return serverWorker(read('sw.js'), delivery);
    const isPage = path.startsWith(base) && (path.endsWith('.html') || isAppAddress(path));
    return isPage ? page() : undefined;
  };
  answer = (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/healthz' || path.startsWith(`${base}api/`))
      return api.listener(request, response);
    if (path.startsWith(`${base}c/`) && isAppAddress(path)) return clubPages(request, response);
    const file = changedFile(path);
    if (!file) return files(request, response);
    return response.writeHead(200, { ...file.headers, 'Cache-Control': 'no-cache' }).end(file.body);
  };
  stopOnSignal(server, api.close, api.endStreams);
  const notes = [
    ...(flags.url ? [`It listens on ${origin}.`] : []),
    ...(delivery === 'print' ? [PRINTS_MAIL] : []),
  ];
  return greeting(url, notes);
}
