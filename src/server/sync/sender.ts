import type { Membership } from '../../domain/core/club-api.ts';
import type { Match } from '../../domain/core/match.ts';
import { type Actor, isOnOwnCourt } from '../../domain/records/can.ts';
import type { CardRefusal } from '../../domain/records/sync/courts.ts';
import type { Proposal } from '../../domain/records/sync/propose.ts';
import type { HeldReason } from '../../domain/records/sync/protocol.ts';
import type { Ledger } from './ledger.ts';

/** A court card stands where a member does, with its id as `account` and its author as `player`. */
export interface CardSender extends Omit<Membership, 'role'> {
  role: 'courtCard';
  fixtures: NonNullable<Actor['fixtures']>;
  refusal?: CardRefusal;
  /** The event is over only because its last result is in, and that may still be corrected. */
  isPlayedOut: boolean;
}

/** Whoever pushes, and from which device. */
export type Sender = (Membership | CardSender) & { device?: string };

export function cardActor({ role, player, fixtures }: CardSender): Actor {
  return { role, id: player, fixtures, granted: ['settleOwnMatch'] };
}

/** Why a card may not send these at all. */
export function findCardRefusal(
  ledger: Ledger,
  card: CardSender,
  proposals: readonly Proposal[],
): HeldReason | undefined {
  const isCorrection = proposals.every(({ change }) => ledger.row(change)?.endedAt != null);
  if (card.refusal && !(card.isPlayedOut && isCorrection)) return card.refusal;
  const onCourt = proposals.flatMap(({ change, before }) =>
    change.kind === 'match' ? isOnOwnCourt(cardActor(card), change, before as Match) : [],
  );
  // A card adds a guest only to a game.
  if (onCourt.length === 0) return 'role';
  return onCourt.includes(false) ? 'court' : undefined;
}
