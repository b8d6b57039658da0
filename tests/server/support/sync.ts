import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { readOutbox } from '../../../src/storage/outbox.ts';
import { syncOnce } from '../../../src/sync/round.ts';
import { readState } from '../../../src/sync/state.ts';
import { Device } from '../../unit/support/device.ts';

export const newId = () => randomBytes(6).toString('hex');

export const postJson = (visitor, path, body) =>
  visitor.send('POST', `/api/${path}`, JSON.stringify(body), {
    'content-type': 'application/json',
  });

/** One request, as a phone makes it. `club` is the club as that member is told of it. */
export function syncRequest(visitor, club, fields = {}) {
  const { account } = club.membership;
  const usual = { version: 1, format: 2, account, club: club.id, cursor: '', pushes: [] };
  return postJson(visitor, `clubs/${club.slug}/sync`, { ...usual, ...fields });
}

/** Sends changes as one push, and gives the server's result for it. */
export async function push(visitor, club, changes, id = newId()) {
  const { outcome, body } = await syncRequest(visitor, club, { pushes: [{ id, changes }] });
  expect(outcome).toBe('200');
  return body.results?.[0] ?? body;
}

/** A member's phone: the app's own storage and sync, with the real server behind them. */
export class ClubPhone extends Device {
  constructor(visitor, club) {
    super();
    this.storage.outbox = {};
    Object.assign(this, { visitor, info: club });
  }

  /** A test puts its own network in place of this. */
  network = (request) => request();

  call = async (path, sent) => {
    const payload =
      sent instanceof Blob ? Buffer.from(await sent.arrayBuffer()) : JSON.stringify(sent);
    const request = () => this.visitor.send('POST', `/api/${path}`, payload);
    const answer = await this.network(request, path, payload).catch(() => null);
    if (answer?.status === 200) return { body: answer.body };
    return { failure: { code: answer ? (answer.body?.code ?? 'UNAVAILABLE') : 'NO_SIGNAL' } };
  };

  round() {
    const { storage, info: club, call } = this;
    return syncOnce({ storage, club, call, inTurn: (write) => write() });
  }

  /** Until there is nothing left to send or fetch. */
  async sync() {
    for (let rounds = 0; (await this.round()).goesOn; rounds += 1) expect(rounds).toBeLessThan(500);
    return this;
  }

  /** Why sync waits, or undefined. */
  problem() {
    return this.sync().then(
      () => undefined,
      (error) => error.problem ?? Promise.reject(error),
    );
  }

  outbox() {
    return this.storage.transact('readonly', readOutbox);
  }

  async held() {
    return (await this.storage.transact('readonly', readState)).standing.held;
  }

  async answer(how, held) {
    const ids = held.map(({ id }) => id);
    return (await postJson(this.visitor, `clubs/${this.info.slug}/held/${how}`, { ids })).outcome;
  }
}
