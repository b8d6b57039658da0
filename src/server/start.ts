import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createAuth, migrateAccounts } from './accounts/auth.ts';
import { tidyAccounts } from './accounts/tidy.ts';
import { createApi } from './api.ts';
import { createChores } from './chores.ts';
import type { ServerConfig } from './config.ts';
import { migrate } from './database/migrations.ts';
import { closeDatabase, openDatabase } from './database/open.ts';
import type { Database } from './database/tables.ts';
import { relayThroughPostgres } from './live/postgres-relay.ts';
import { Streams } from './live/streams.ts';
import { Waker } from './live/waker.ts';
import { createLogger, type Logger } from './log.ts';
import { createMailer } from './mail/mailer.ts';
import { startNotifying } from './notifications/clock.ts';
import { keepOnlineClocks } from './online/clocks.ts';
import type { SentFile } from './pages.ts';
import { clubPages } from './public/club-pages.ts';

export interface RunningApi {
  listener: RequestListener;
  /** Sends the app's page at a club's addresses. */
  clubPages(page: () => SentFile): RequestListener;
  /** Call it first when stopping, since a stream is a request that never ends. */
  endStreams(): void;
  /** Call it once no request is under way. */
  close(): Promise<void>;
}

const HOUR = 3_600_000;

async function openMigrated(config: ServerConfig, log: Logger): Promise<Database> {
  try {
    const database = openDatabase(config, log);
    await migrate(database, migrateAccounts);
    return database;
  } catch (error) {
    // A connection that is refused on every address of a host has a code, and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot open the database: ${message || code}`);
  }
}

/** Opens the database and brings it up to date. */
export async function startApi(config: ServerConfig): Promise<RunningApi> {
  const log = createLogger();
  const waker = new Waker();
  const database = { ...(await openMigrated(config, log)), waker };
  const endRelay = config.database ? await relayThroughPostgres(waker, config.database, log) : null;
  const streams = new Streams(config, waker, log);
  const auth = await createAuth(database, config.url, log);
  const chores = createChores(log);
  const services = {
    config,
    database,
    auth,
    mailer: createMailer(config),
    chores,
    log,
    waker,
    streams,
  };

  const tidy = (): Promise<void> =>
    tidyAccounts(services).catch((err: unknown) => log.warn({ err }, 'Tidying failed'));
  await tidy();
  const timer = setInterval(tidy, HOUR).unref();
  const stopNotifying = startNotifying(services);
  const stopClocks = keepOnlineClocks(services);
  // One request's forgotten promise must not end everybody else's.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  log.info({ database: database.type }, 'Started');
  return {
    listener: getRequestListener(createApi(services).fetch),
    clubPages: (page) => getRequestListener(clubPages(services, page).fetch),
    endStreams: () => streams.end(),
    async close() {
      clearInterval(timer);
      await stopNotifying();
      stopClocks();
      await chores.finish();
      await endRelay?.();
      await closeDatabase(database);
      log.info('Stopped');
    },
  };
}
