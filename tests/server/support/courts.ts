import { append, startMatch } from '../../../src/domain/core/match.ts';
import { createMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { cardAuthor } from '../../../src/domain/records/sync/courts.ts';
import { readState, scoringOf } from '../../../src/sync/state.ts';
import { Organiser } from '../../unit/support/organiser.ts';
import { answerTo } from './club.ts';
import { ClubPhone, clubWithPhones, expectAlike, newId } from './sync.ts';
import { Visitor } from './visitor.ts';

/** A phone with no account, that has scanned a card. */
export class CourtPhone extends ClubPhone {
  constructor(site, club, card) {
    const membership = { account: card.id, player: cardAuthor(card) };
    super(new Visitor(site), { id: club.id, slug: 'card', membership });
    const { call } = this;
    this.call = (path, sent) =>
      call(path.replace('clubs/card', 'court'), { ...sent, token: card.token });
  }

  async brief() {
    return (await this.storage.transact('readonly', readState)).standing.court;
  }

  /** Starts a match of a brief and plays a line in it or, given scores, types its result. */
  async begin({ setup }, played = '') {
    const id = newId();
    const match = startMatch(id, { ...setup, playedAt: this.now, sequence: 1 }, this.now);
    const outcome = { scores: played, places: played[0] > played[1] ? [1, 2] : [2, 1] };
    const isTyped = Array.isArray(played);
    await this.commit([
      createMatch(isTyped ? append(match, [{ type: 'recorded', outcome }], this.now) : match),
      { type: 'played', match: id, at: this.now },
    ]);
    if (!isTyped) await this.play(id, played);
    return id;
  }
}

export const scoringOn = (phone, id) =>
  phone.storage.transact('readonly', (transaction) => scoringOf(transaction, id));

/** A running tournament, `t1`, with phones for its organiser and a member, and cards for two courts. */
export async function eventWithCards(
  site,
  format = 'singleElimination',
  field = 'a b c d',
  settings = {},
) {
  const [desk, member] = await clubWithPhones(site, 'member');
  await desk.commit(mergeAll(Organiser.of(format, field, settings).records));
  await expectAlike(desk, member);
  const path = `clubs/${desk.info.slug}/tournaments/t1`;
  const { cards } = await answerTo(desk.visitor, `${path}/cards`, { courts: [1, 2] });
  const scan = (court) => new CourtPhone(site, desk.info, cards[court - 1]).sync();
  return { desk, member, cards, path, scan };
}
