import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { inject } from 'vitest';

export const onPostgres = Boolean(inject('postgres'));

async function askPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(sql)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

function askSqlite(file, sql) {
  const sqlite = new Sqlite(file);
  try {
    sqlite.exec('PRAGMA busy_timeout = 5000');
    return sql.startsWith('select') ? sqlite.prepare(sql).all() : sqlite.exec(sql);
  } finally {
    sqlite.close();
  }
}

/** An empty database: the flags that name it, and a way to query it behind the server's back. */
export async function newDatabase(data, cluster = inject('postgres')) {
  if (!cluster) {
    return { flags: ['--data', data], sql: async (sql) => askSqlite(join(data, 'fifty.db'), sql) };
  }
  const name = `fifty_${randomBytes(6).toString('hex')}`;
  await askPostgres(`${cluster}/postgres`, `create database ${name}`);
  const url = `${cluster}/${name}`;
  return { flags: ['--database', url], sql: (sql) => askPostgres(url, sql) };
}

/** Makes everything that can run out so many minutes older. */
export async function age({ sql }, minutes) {
  for (const table of [
    'counter',
    'confirmation',
    'invitation',
    '"watchLink"',
    'broadcast',
    'presence',
  ]) {
    await sql(`update ${table} set "endsAt" = "endsAt" - ${minutes * 60}`);
  }
  const earlier = (column) =>
    onPostgres
      ? `"${column}" = "${column}" - interval '${minutes} minutes'`
      : `"${column}" = strftime('%Y-%m-%dT%H:%M:%fZ', "${column}", '-${minutes} minutes')`;
  for (const table of ['session', 'verification']) {
    await sql(`update ${table} set ${earlier('expiresAt')}, ${earlier('createdAt')}`);
  }
  await sql(`update "user" set ${earlier('createdAt')}`);
}
