// Server-sent events. docs/reference/live.md describes them.
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import { STREAMS } from '../../domain/records/sync/limits.ts';
import type { ServerConfig } from '../config.ts';
import { visitorOf } from '../guards.ts';
import type { Logger } from '../log.ts';
import { Problem } from '../problem.ts';
import { countRead } from '../public/rate-limit.ts';
import { Channel } from './channel.ts';
import type { Feed, Pass } from './feed.ts';
import type { Waker } from './waker.ts';
import { Watcher } from './watcher.ts';

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-store, no-transform',
  'X-Content-Type-Options': 'nosniff',
  // nginx would otherwise hold updates back.
  'X-Accel-Buffering': 'no',
};

/** All the open streams of this process. */
export class Streams {
  readonly #channels = new Map<string, Channel>();
  readonly #byAddress = new Map<string, number>();
  #count = 0;
  #beats = 0;
  #hasEnded = false;

  constructor(
    readonly config: ServerConfig,
    readonly waker: Waker,
    readonly log: Logger,
  ) {
    setInterval(() => this.#beat(), STREAMS.heartbeatSeconds * 1000).unref();
  }

  /** The answer of a route that has let the watcher in. With `?once` it ends after one update. */
  async open(c: Context, feed: Feed, pass: Pass): Promise<Response> {
    const address = visitorOf(c, this.config);
    await countRead(address);
    if (this.#hasEnded) throw new Problem('UNAVAILABLE');
    const fromThere = this.#byAddress.get(address) ?? 0;
    if (this.#count >= STREAMS.inProcess || fromThere >= STREAMS.fromAddress)
      throw new Problem('TOO_MANY_WATCHERS', { retryAfter: 10 });
    const { outgoing } = c.env as HttpBindings;
    if (c.req.method === 'HEAD' || outgoing.destroyed) return c.body(null, 200, HEADERS);

    outgoing.writeHead(200, HEADERS).flushHeaders();
    const known = c.req.header('Last-Event-ID') ?? '';
    const watcher = new Watcher(outgoing, pass, known, c.req.query('once') !== undefined);
    this.#add(watcher, feed, address);
    return RESPONSE_ALREADY_SENT;
  }

  /** For a stop, which waits for every open request. */
  end(): void {
    this.#hasEnded = true;
    for (const { watchers } of this.#channels.values()) for (const one of watchers) one.end();
  }

  #add(watcher: Watcher, feed: Feed, address: string): void {
    const channel = this.#channels.get(feed.name) ?? new Channel(feed, this.waker, this.log);
    this.#channels.set(feed.name, channel);
    this.#tally(address, 1);
    watcher.response.once('close', () => {
      this.#tally(address, -1);
      channel.watchers.delete(watcher);
      if (channel.watchers.size > 0) return;
      channel.close();
      this.#channels.delete(feed.name);
    });
    channel.add(watcher);
  }

  #tally(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    this.#count += change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }

  /** Nothing wakes a session that runs out, or the others when a process dies after its commit. */
  #beat(): void {
    this.#beats += 1;
    for (const channel of this.#channels.values()) {
      for (const watcher of channel.watchers) watcher.beat();
      if (this.#beats % 2 === 0) channel.ask('check');
      else channel.wake(channel.feed.topics);
    }
  }
}
