import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { ServerConfig } from '../config.ts';
import type { Logger } from '../log.ts';
import type { Database, Tables } from './tables.ts';

export const sqliteFile = (folder: string): string => join(folder, 'fifty.db');

/** It holds addresses and the signing secret, so only its owner may read it. */
export function createPrivateFile(path: string, flags: 'a' | 'wx'): void {
  closeSync(openSync(path, flags, 0o600));
}

function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  createPrivateFile(sqliteFile(folder), 'a');
  const sqlite = new Sqlite(sqliteFile(folder));
  // An answer follows a commit, and a commit has to survive a power cut.
  for (const pragma of [
    'busy_timeout = 5000',
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    // An erased name would otherwise stay in the file's free space.
    'secure_delete = ON',
  ]) {
    sqlite.exec(`PRAGMA ${pragma}`);
  }
  const dialect = new SqliteDialect({ database: sqlite as unknown as SqliteDatabase });
  return { type: 'sqlite', db: new Kysely<Tables>({ dialect }) };
}

function openPostgres(connectionString: string, log: Logger): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5_000,
    query_timeout: 30_000,
    // That one only stops waiting. These free the connection, and a club that a lost process has locked.
    statement_timeout: 30_000,
    lock_timeout: 10_000,
    idle_in_transaction_session_timeout: 120_000,
  });
  // Unheard, a lost connection would end the process. The pool makes a new one when it is needed.
  const note = (err: Error): void => log.warn({ err }, 'A database connection was lost');
  pool.on('error', note);
  pool.on('connect', (client) => client.on('error', note));
  return { type: 'postgres', db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }) };
}

export function openDatabase({ data, database }: ServerConfig, log: Logger): Database {
  return database ? openPostgres(database, log) : openSqlite(data);
}

export async function closeDatabase({ db, type }: Database): Promise<void> {
  // libsql's close leaves the write-ahead log, and a copy of the file alone would lack its changes.
  if (type === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
}
