// Wakes the other processes with LISTEN and NOTIFY, over a connection of its own.
import { delay, noop } from 'es-toolkit';
import pg from 'pg';
import { newId } from '../ids.ts';
import type { Logger } from '../log.ts';
import type { Waker } from './waker.ts';

const CHANNEL = 'fifty';
const RETRY_MS = 1_000;

/** A connection that has died silently shows it only when it is used. */
const PROBE_MS = 15_000;

/** A payload may have 8,000 bytes. */
const TOPICS_AT_ONCE = 50;

/** Past this many unsent topics, the others are told to look at everything. */
const MOST_WAITING = 5_000;
const EVERYTHING = '*';

/** Resolves once it listens, or has failed to for the first time. Gives the function that ends it. */
export async function relayThroughPostgres(
  waker: Waker,
  connectionString: string,
  log: Logger,
): Promise<() => Promise<void>> {
  const sender = newId();
  const waiting = new Set<string>();
  let client: pg.Client | undefined;
  let [isSending, isClosed] = [false, false];

  const lose = (lost: pg.Client, err: unknown): void => {
    if (client !== lost) return;
    client = undefined;
    log.warn({ err }, 'The connection for waking was lost');
    void lost.end().catch(noop);
    void delay(RETRY_MS).then(connect);
  };

  const send = async (): Promise<void> => {
    if (isSending) return;
    isSending = true;
    while (client && waiting.size > 0) {
      const [used, topics] = [client, [...waiting].slice(0, TOPICS_AT_ONCE)];
      for (const topic of topics) waiting.delete(topic);
      const payload = [sender, ...topics].join('\n');
      await used.query('select pg_notify($1, $2)', [CHANNEL, payload]).catch((err: unknown) => {
        waiting.add(EVERYTHING);
        lose(used, err);
      });
    }
    isSending = false;
  };

  async function connect(): Promise<void> {
    if (isClosed) return;
    const next = new pg.Client({
      connectionString,
      connectionTimeoutMillis: 5_000,
      query_timeout: 10_000,
    });
    next.on('error', (err) => lose(next, err));
    next.on('notification', ({ payload = '' }) => {
      const [from, ...topics] = payload.split('\n');
      if (from !== sender) waker.wakeHere(topics.includes(EVERYTHING) ? undefined : topics);
    });
    try {
      await next.connect();
      // A notification need not survive a power cut, so it does not wait for the disk.
      await next.query(`set synchronous_commit = off; listen ${CHANNEL}`);
    } catch {
      void next.end().catch(noop);
      return void delay(RETRY_MS).then(connect);
    }
    client = next;
    // Whatever was said meanwhile is lost.
    waker.wakeHere();
    void send();
  }

  waker.relay = (topics) => {
    for (const topic of topics) waiting.add(waiting.size < MOST_WAITING ? topic : EVERYTHING);
    void send();
  };
  const probe = setInterval(() => {
    const used = client;
    used?.query('select 1').catch((err: unknown) => lose(used, err));
  }, PROBE_MS).unref();
  await connect();

  return async () => {
    isClosed = true;
    clearInterval(probe);
    const last = client;
    client = undefined;
    await last?.end().catch(noop);
  };
}
