import type { Selectable } from 'kysely';
import { type CardRefusal, COURT_LIMITS, cardAuthor } from '../../domain/records/sync/courts.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import type { ClubRow } from '../clubs/access.ts';
import { sha256 } from '../database/counters.ts';
import { type Database, nowInSeconds, type Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { snapshotOf } from '../public/cache.ts';
import type { CardSender } from '../sync/sender.ts';

export type CardRow = Selectable<Tables['card']>;

export interface CardAccess {
  card: CardRow;
  club: ClubRow;
  /** Undefined if a restored server lacks the tournament. */
  view: TournamentView | undefined;
  sender: CardSender;
}

/** So that a poll seldom writes. */
const HEARD_EVERY = 20;

export const oldestRevoked = (): number => nowInSeconds() - COURT_LIMITS.revokedDays * 24 * 3_600;

export async function findCard({ db }: Database, token: string): Promise<CardRow> {
  const query = db.selectFrom('card').selectAll().where('tokenHash', '=', sha256(token));
  const card = await query.executeTakeFirst();
  if (!card || Number(card.revokedAt ?? Infinity) < oldestRevoked())
    throw new Problem('INVALID_TOKEN');
  return card;
}

export async function noteHeard({ db }: Database, { id, heardAt }: CardRow): Promise<void> {
  const now = nowInSeconds();
  if (now - Number(heardAt) >= HEARD_EVERY)
    await db.updateTable('card').set({ heardAt: now }).where('id', '=', id).execute();
}

/** What the card may do as the club stands. A throw leaves the snapshot standing, so this is cheap. */
export async function accessOf(database: Database, card: CardRow): Promise<CardAccess> {
  const clubs = database.db.selectFrom('club').selectAll();
  const club = await clubs.where('id', '=', card.clubId).executeTakeFirst();
  if (!club) throw new Problem('INVALID_TOKEN');
  const view = (await snapshotOf(database, club)).club.tournaments.get(card.tournament);
  const isClosed = !view || view.ended || view.deleted || view.archived;
  const isOver = isClosed || view.status === 'finished';
  const refusal: CardRefusal | undefined =
    card.revokedAt !== null ? 'revoked' : isOver ? 'over' : undefined;
  const fixtures = (view?.fixtures ?? [])
    // One that waits for a call again is still the last court's to correct or restore.
    .filter(({ id, court }) => (court || view?.calls.get(id)?.court) === card.court)
    .map(({ id }) => ({ tournament: card.tournament, id }));
  const sender: CardSender = {
    role: 'courtCard',
    account: card.id,
    player: cardAuthor(card),
    fixtures,
    refusal,
    isPlayedOut: refusal === 'over' && !isClosed,
  };
  return { card, club, view, sender };
}
