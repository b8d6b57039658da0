import type { Auth } from './accounts/auth.ts';
import type { Chores } from './chores.ts';
import type { ServerConfig } from './config.ts';
import type { Database } from './database/tables.ts';
import type { Streams } from './live/streams.ts';
import type { Waker } from './live/waker.ts';
import type { Logger } from './log.ts';
import type { Mailer } from './mail/mailer.ts';

/** All that a route works with. Only `waker` and `streams` hold anything between requests. */
export interface Services {
  config: ServerConfig;
  database: Database;
  auth: Auth;
  mailer: Mailer;
  chores: Chores;
  log: Logger;
  waker: Waker;
  streams: Streams;
}
