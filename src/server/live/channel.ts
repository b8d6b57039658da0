import { delay } from 'es-toolkit';
import type { Logger } from '../log.ts';
import { Problem } from '../problem.ts';
import type { Feed, Moment, Pass } from './feed.ts';
import type { Waker } from './waker.ts';
import type { Watcher } from './watcher.ts';

function encode(moment: Moment, known: string): Buffer {
  return Buffer.from(`id: ${moment.id}\ndata: ${JSON.stringify(moment.since(known))}\n\n`);
}

function stillHolds(pass: Pass): Promise<boolean> {
  return pass
    .holds()
    .catch((error: unknown) => !(error instanceof Problem) && Promise.reject(error));
}

/** One feed and its watchers in this process. It does one thing at a time, so updates keep their order. */
export class Channel {
  readonly watchers = new Set<Watcher>();
  readonly #listening = new Map<string, () => void>();
  readonly #due = { look: false, check: false, send: false };
  #woken = new Set<string>();
  #moment: Moment | undefined;
  #isRunning = false;

  constructor(
    readonly feed: Feed,
    readonly waker: Waker,
    readonly log: Logger,
  ) {
    for (const topic of feed.topics) this.#listen(`look ${topic}`, topic, () => this.wake([topic]));
  }

  add(watcher: Watcher): void {
    const { topic } = watcher.pass;
    this.watchers.add(watcher);
    this.#listen(`check ${topic}`, topic, () => this.ask('check'));
    watcher.response.on('drain', () => this.ask('send'));
    // It may come from a process that is ahead of this one.
    this.ask('look');
  }

  close(): void {
    for (const stop of this.#listening.values()) stop();
  }

  wake(topics: readonly string[]): void {
    for (const topic of topics) this.#woken.add(topic);
    this.ask('look');
  }

  ask(job: 'look' | 'check' | 'send'): void {
    this.#due[job] = true;
    if (!this.#isRunning) void this.#run();
  }

  #listen(key: string, topic: string, listener: () => void): void {
    if (!this.#listening.has(key)) this.#listening.set(key, this.waker.listen(topic, listener));
  }

  async #run(): Promise<void> {
    const due = this.#due;
    this.#isRunning = true;
    try {
      while (this.watchers.size > 0 && (due.look || due.check || due.send)) {
        const looks = due.look;
        // Whoever comes during a look waits for the next, which is no older than what they have.
        const served = [...this.watchers];
        Object.assign(due, { look: false, send: false });
        if (looks) this.#moment = await this.#look();
        while (due.check) await this.#check();
        const sent = this.#send(served);
        if (looks) await this.#pause(sent);
      }
    } catch (err) {
      // They come back by themselves, and are then told what is wrong.
      if (!(err instanceof Problem)) this.log.warn({ err }, 'A live feed failed');
      for (const watcher of this.watchers) watcher.end();
    }
    this.#isRunning = false;
  }

  #look(): Promise<Moment | undefined> {
    const woken = this.#woken;
    this.#woken = new Set();
    return this.feed.look(woken);
  }

  async #pause(sent: number): Promise<void> {
    const { pauseMs } = this.feed;
    if (pauseMs) await delay(typeof pauseMs === 'number' ? pauseMs : pauseMs(sent));
  }

  async #check(): Promise<void> {
    this.#due.check = false;
    const verdicts = new Map<string, boolean>();
    for (const watcher of [...this.watchers]) {
      const { pass } = watcher;
      if (!verdicts.has(pass.name)) verdicts.set(pass.name, await stillHolds(pass));
      if (!verdicts.get(pass.name)) watcher.end();
    }
  }

  /** Gives how many got an update. */
  #send(watchers: readonly Watcher[]): number {
    let sent = 0;
    const moment = this.#moment;
    const encoded = new Map<string, Buffer>();
    for (const watcher of watchers) {
      const { known, response } = watcher;
      if (moment && known !== moment.id && watcher.takes('updates')) {
        const update = encoded.get(known) ?? encode(moment, known);
        encoded.set(known, update);
        response.write(update);
        watcher.known = moment.id;
        sent += 1;
      }
      if (!moment) watcher.end();
      else if (watcher.isOnce) response.end();
    }
    return sent;
  }
}
