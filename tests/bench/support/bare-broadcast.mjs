// The least that a live server can do: what is posted to a path goes to all who follow that path.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const watchers = new Map();

const server = createServer(async (request, response) => {
  const own = watchers.get(request.url) ?? new Set();
  watchers.set(request.url, own);
  if (request.method === 'GET') {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('data: null\n\n');
    own.add(response.on('close', () => own.delete(response)));
    return;
  }
  const update = Buffer.from(`data: ${await text(request)}\n\n`);
  for (const watcher of own) watcher.write(update);
  response.end('{}');
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
