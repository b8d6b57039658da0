import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { answerTo, api } from './club.ts';
import { openStream } from './stream.ts';
import { Visitor } from './visitor.ts';

/** One person at one online game. `tokens` are a guest's `link` and `key`. */
export class Seat {
  constructor(visitor, id, tokens = {}) {
    Object.assign(this, { visitor, id, tokens });
  }

  follow() {
    const { link = '', key = '' } = this.tokens;
    return openStream(this.visitor, `online/${this.id}`, { 'Fifty-Link': link, 'Fifty-Key': key });
  }

  /** The game as it stands, or the status of the refusal. */
  async state() {
    const stream = await this.follow();
    if (stream.status === 200) await stream.latest().toBeDefined();
    stream.close();
    return stream.updates[0] ?? stream.status;
  }

  async try(action) {
    return (await api(this.visitor, `online/${this.id}`, { action, ...this.tokens })).outcome;
  }

  /** At the position that the game has reached. */
  async tryNow(action) {
    return this.try({ position: (await this.state()).events.length, ...action });
  }

  async act(action) {
    expect(await this.tryNow(action)).toBe('200');
  }

  sow(pit) {
    return this.act({ type: 'move', command: { type: 'sow', pit } });
  }
}

export function inviteOnline({ visitor, info }, fields) {
  return answerTo(visitor, `clubs/${info.slug}/online`, { game: 'kocurme', ...fields });
}

/** The seats of two members' phones in a game that has begun. The invited one has pits 0 to 5. */
export async function onlineGame(host, invited, fields = {}) {
  const { id } = await inviteOnline(host, { opponent: invited.visitor.player, ...fields });
  const seats = [invited, host].map(({ visitor }) => new Seat(visitor, id));
  await seats[0].act({ type: 'accept' });
  return seats;
}

export function guestSeat(site, { id, link }) {
  return new Seat(new Visitor(site), id, { link, key: randomBytes(18).toString('hex') });
}
