import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Address } from './arguments.ts';

/** The path that the app was built to live under. */
export function basePathOf(folder: string): string {
  const manifest = join(folder, 'manifest.webmanifest');
  if (!existsSync(manifest)) throw new Error('The app is not built. Run "npm run build" first.');
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { scope: string }).scope;
}

/** Whether a path that names no built file gets the app, and not a 404. */
export const isAppAddress = (path: string): boolean => !/\.\w+$|\/\.well-known/.test(path);

export function appListener(folder: string, base: string): RequestListener {
  const files = sirv(folder, {
    // Reads the disk on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only files with a hash in their name may be kept, or updates would never arrive.
      const hashed = path.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      // sirv misreads ranges, and throws on some. The files are small, so each is sent whole.
      delete request.headers.range;
      // sirv's own fallback, `single`, can take hours over a path with many dots.
      files(request, response, () => {
        if (!isAppAddress(request.url?.split('?')[0] ?? ''))
          return void response.writeHead(404).end();
        request.url = '/index.html';
        return files(request, response);
      });
    } else {
      response.writeHead(302, { Location: base }).end();
    }
  };
}

/** A request that fails, as when a new build removes its file midway, ends only itself. */
export function contained(listener: RequestListener): RequestListener {
  return (request, response) => {
    const fail = (error: unknown): void => {
      console.error(`fifty: A request failed. ${String(error)}`);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    };
    response.on('pipe', (file) => file.on('error', fail));
    try {
      listener(request, response);
    } catch (error) {
      fail(error);
    }
  };
}

function explain(error: NodeJS.ErrnoException, { port, host }: Address): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (error.code === 'EACCES') return `Port ${port} needs more rights. Choose another with --port.`;
  return `Cannot listen on "${host}" (${error.code}). Give --host an address of this computer.`;
}

export async function listen(
  listener: RequestListener,
  address: Address,
): Promise<{ server: Server; origin: string }> {
  const server = createServer(listener).listen(address.port, address.host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(explain(error, address));
  });
  const host = address.host.includes(':') ? `[${address.host}]` : address.host;
  return { server, origin: `http://${host}:${(server.address() as AddressInfo).port}` };
}

/** Resolves with the address to open. */
export async function serve(folder: string, address: Address): Promise<string> {
  const base = basePathOf(folder);
  const { origin } = await listen(contained(appListener(folder, base)), address);
  return origin + base;
}
