import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { chunk, range, sum } from 'es-toolkit';
import { startCluster } from '../server/support/cluster.ts';
import { findPostgres } from '../support/postgres.mjs';
import { printAtMost, printFigure, quantile } from './support/figures.ts';
import { bareServer, fiftyServer, PLAYED } from './support/live-servers.ts';

const SPECTATORS = Number(process.env.BENCH_SPECTATORS ?? 1_000);
const COURTS = Math.min(64, SPECTATORS);

/** Several times the pace of real play. */
const PACE_MS = 2_000;
const THROWS = { warmUp: 2, measured: 8, crowded: 3 };
const ALL_THROWS = sum(Object.values(THROWS));

/** Spectators of one server, who note how long each throw took to reach them. */
class Crowd {
  requests = [];
  delays = [];
  sentAt = new Map();
  from = PLAYED + 1;

  constructor(server) {
    this.server = server;
  }

  #join(number) {
    const court = number % COURTS;
    const url = this.server.follow(court, Math.floor(number / COURTS));
    // The server takes only so many from one address.
    const headers = { 'X-Forwarded-For': `venue-${number % 20}` };
    return new Promise((joined, failed) => {
      const read = (text) => {
        const now = performance.now();
        for (const [, data] of text.matchAll(/^data: (.*)$/gm)) {
          const { from = 0, events = [] } = JSON.parse(data) ?? {};
          if (from === 0) joined();
          else
            for (const at of events.keys())
              this.delays.push(now - this.sentAt.get(`${court} ${from + at}`));
        }
      };
      const request = get(url, { headers, agent: false }, (answer) => {
        if (answer.statusCode !== 200) failed(new Error(`Refused with ${answer.statusCode}`));
        answer.setEncoding('utf8').on('data', read).on('error', failed);
      });
      this.requests.push(request.on('error', failed));
    });
  }

  async growTo(size) {
    for (const some of chunk(range(this.requests.length, size), 200))
      await Promise.all(some.map((number) => this.#join(number)));
  }

  /** Gives the 95th percentile, from just before a push until a spectator has read it. */
  async watch(throws) {
    const began = performance.now();
    this.delays = [];
    const score = async (court) => {
      for (const turn of range(throws)) {
        await sleep(Math.max(0, began + PACE_MS * (turn + court / COURTS) - performance.now()));
        this.sentAt.set(`${court} ${this.from + turn}`, performance.now());
        await this.server.push(court, this.from + turn);
      }
    };
    await Promise.all(range(COURTS).map(score));
    await expect.poll(() => this.delays.length).toBe(throws * this.requests.length);
    this.from += throws;
    return quantile(this.delays, 0.95);
  }
}

async function withCrowd(server, measure) {
  const crowd = new Crowd(server);
  try {
    await crowd.growTo(SPECTATORS);
    await crowd.watch(THROWS.warmUp);
    await measure(await crowd.watch(THROWS.measured), crowd);
  } finally {
    for (const request of crowd.requests) request.destroy();
    await server.stop();
  }
}

/** Of the largest process, in MB. */
function memoryOf({ pids }) {
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', pids.join()], { encoding: 'utf8' });
  return (Math.max(...sizes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}

async function measureLive(flags, processes) {
  let bare = 0;
  await withCrowd(await bareServer(ALL_THROWS), (delay) => {
    bare = delay;
  });
  const server = await fiftyServer(flags, processes, COURTS, ALL_THROWS);
  await withCrowd(server, async (delay, crowd) => {
    const memory = memoryOf(server);
    printAtMost('Push to spectator, p95', delay, 250, ' ms');
    printFigure('A bare broadcast, p95', `${bare.toFixed(1)} ms`);
    printAtMost('Against that', delay / bare, 2, '×');
    printAtMost('Memory of a process', memory, 300, ' MB');
    await crowd.growTo(10 * SPECTATORS);
    printFigure('Ten times as many, p95', `${(await crowd.watch(THROWS.crowded)).toFixed(1)} ms`);
    printFigure('Their memory', `${Math.round(memoryOf(server))} MB`);
    printAtMost('Against the first', memoryOf(server) / memory, 10, '×');
  });
}

const SIZE = `${COURTS} courts and ${SPECTATORS} spectators`;

test(`live, ${SIZE}, on SQLite`, async () => {
  const data = mkdtempSync(join(tmpdir(), 'fifty-live-'));
  await measureLive(['--data', data], 1).finally(() => rmSync(data, { recursive: true }));
});

test(`live, ${SIZE}, on two PostgreSQL processes`, async () => {
  test.skip(!findPostgres(), "PostgreSQL's server programs are not installed");
  const cluster = await startCluster();
  await measureLive(['--database', `${cluster.url}/postgres`], 2).finally(cluster.remove);
});
