import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { foldWith } from '../../../src/domain/core/fold.ts';
import { logHash } from '../../../src/domain/core/log-content.ts';
import { createMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { readOutbox } from '../../../src/storage/outbox.ts';
import { syncOnce } from '../../../src/sync/round.ts';
import { readState } from '../../../src/sync/state.ts';
import { Device, rulesFor } from '../../unit/support/device.ts';
import { play, playOn } from '../../unit/support/molkky.ts';
import { Organiser } from '../../unit/support/organiser.ts';
import { player } from '../../unit/support/players.ts';
import { api, joined, newClub } from './club.ts';
import { loggedIn } from './visitor.ts';

export const newId = () => randomBytes(6).toString('hex');

/** One request, as a phone makes it. `club` is the club as that member is told of it. */
export function syncRequest(visitor, club, fields = {}) {
  const { account } = club.membership;
  const usual = { version: 1, format: 2, account, club: club.id, cursor: '', pushes: [] };
  return api(visitor, `clubs/${club.slug}/sync`, { ...usual, ...fields });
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
    Object.assign(this, { visitor, info: club, device: newId() });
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

  round(options) {
    const { storage, info: club, call, device } = this;
    return syncOnce({ storage, club, call, device, inTurn: (write) => write() }, options);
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

  async game(id) {
    const match = (await this.records()).match.find((one) => one.id === id);
    return match && foldWith(rulesFor, match);
  }

  /** Starts a game between `a` and `b`, and plays a line in the notation of `molkky.ts`. */
  async start(line = '', setup = {}) {
    const { id, match } = play('', { id: newId(), ...setup });
    const known = (await this.records()).player.map((one) => one.id);
    const guests = match.events[0].setup.sides.flat().filter((one) => !known.includes(one));
    await this.commit([
      ...mergeAll({ player: guests.map((guest) => player(guest, guest.toUpperCase())) }),
      createMatch(match),
      { type: 'played', match: id, at: this.now },
    ]);
    await this.play(id, line);
    return id;
  }

  /** A commit for each word. */
  async play(id, line) {
    for (const word of line.match(/\S+/g) ?? []) {
      const before = await this.game(id);
      const events = playOn(before, word).match.events.slice(before.match.events.length);
      const base = logHash(before.match.events);
      await this.commit([{ type: 'append', kind: 'match', id, base, events }]);
    }
  }

  /** Commits what an `Organiser` with this phone's records does. */
  async organise(deed) {
    const organiser = new Organiser(await this.records());
    const done = [];
    const commit = organiser.commit.bind(organiser);
    organiser.commit = (changes) => done.push(commit(changes));
    const result = deed(organiser);
    for (const changes of done) await this.commit(changes);
    return result;
  }

  /** Gives why not, if it is refused. */
  async takeOver(match) {
    const sent = { match, device: this.device };
    const { failure } = await this.call(`clubs/${this.info.slug}/take-over`, sent);
    await this.sync();
    return failure?.code;
  }

  async answer(how, held) {
    const ids = held.map(({ id }) => id);
    return (await api(this.visitor, `clubs/${this.info.slug}/held/${how}`, { ids })).outcome;
  }
}

/** A new club, with a phone for its owner and for each of these roles. All have synced. */
export async function clubWithPhones(site, ...roles) {
  const people = [await loggedIn(site)];
  const club = await newClub(people[0]);
  for (const role of roles) people.push(await joined(site, people[0], club, role));
  const phones = people.map((one) => new ClubPhone(one, { ...club, membership: one.membership }));
  for (const phone of phones) await phone.sync();
  return phones;
}

/** Syncs them all, and expects each to hold exactly what a new phone gets from the server. */
export async function expectAlike(...phones) {
  for (const phone of [...phones, ...phones]) await phone.sync();
  const [{ visitor, info }] = phones;
  const records = await (await new ClubPhone(visitor, info).sync()).records();
  for (const phone of phones) expect(await phone.records()).toEqual(records);
  return records;
}
