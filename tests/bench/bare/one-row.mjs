// The least that a push can cost: a Hono route that commits one row, as durably as Fifty does.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import Sqlite from 'libsql';

const sqlite = new Sqlite(process.argv[2]);
sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; create table row (body text)');
const insert = sqlite.prepare('insert into row values (?)');
const app = new Hono().post('/', async (c) => {
  insert.run([JSON.stringify(await c.req.json())]);
  return c.json({ status: true });
});
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(String(port)),
);
