import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/** Serves a build as GitHub Pages does: gzipped, and with 404.html for any unknown path. */
export async function servePages({ folder = 'dist', base = '/' } = {}) {
  const site = { folder, hanging: false };
  const server = createServer((request, response) => {
    if (site.hanging) return;
    const { pathname } = new URL(request.url, 'http://localhost');
    const wanted = join(
      site.folder,
      pathname === base ? 'index.html' : pathname.slice(base.length),
    );
    const found = pathname.startsWith(base) && existsSync(wanted) && statSync(wanted).isFile();
    const file = found ? wanted : join(site.folder, '404.html');
    response.writeHead(found ? 200 : 404, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'no-cache',
    });
    response.end(gzipSync(existsSync(file) ? readFileSync(file) : ''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
