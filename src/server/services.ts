import type { Auth } from './accounts/auth.ts';
import type { Chores } from './chores.ts';
import type { ServerConfig } from './config.ts';
import type { Database } from './database/tables.ts';
import type { Logger } from './log.ts';
import type { Mailer } from './mail/mailer.ts';

/** All that a route works with. None of it holds anything between requests. */
export interface Services {
  config: ServerConfig;
  database: Database;
  auth: Auth;
  mailer: Mailer;
  chores: Chores;
  log: Logger;
}
