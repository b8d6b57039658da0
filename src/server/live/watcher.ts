import type { ServerResponse } from 'node:http';
import type { Pass } from './feed.ts';

/** How many updates and heartbeats a connection may be too full for, before it is dropped. */
const MOST_MISSED = { updates: 20, heartbeats: 2 };

const HEARTBEAT = Buffer.from(':\n\n');

/** One open stream. Nothing queues for it: once it has room again, it is sent what it lacks. */
export class Watcher {
  #missed = { updates: 0, heartbeats: 0 };

  constructor(
    readonly response: ServerResponse,
    readonly pass: Pass,
    /** The id of the last moment that it was sent. */
    public known: string,
    /** It is ended as soon as it is up to date. */
    readonly isOnce: boolean,
  ) {}

  /** False if there is no room, which counts against it. */
  takes(what: keyof typeof MOST_MISSED): boolean {
    const { response } = this;
    if (response.writableEnded || response.destroyed) return false;
    if (!response.writableNeedDrain) {
      this.#missed = { updates: 0, heartbeats: 0 };
      return true;
    }
    this.#missed[what] += 1;
    if (this.#missed[what] > MOST_MISSED[what]) response.destroy();
    return false;
  }

  beat(): void {
    if (this.takes('heartbeats')) this.response.write(HEARTBEAT);
  }

  end(): void {
    // Ending waits for what is unsent, which a stuck connection never takes.
    if (this.response.socket?.writableLength) this.response.destroy();
    else this.response.end();
  }
}
