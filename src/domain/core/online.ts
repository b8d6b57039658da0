// A game that two people play from their own devices. docs/reference/online.md describes its routes.
import { enter, type MatchDecision } from './commands.ts';
import type { MatchView } from './fold.ts';
import type { Look } from './look.ts';
import type { MatchLog } from './match.ts';
import { ok, refuse } from './result.ts';

export type OnlinePhase = 'invited' | 'declined' | 'playing' | 'ended';

/** What needs the opponent's consent. */
export const OFFERS = ['takeBack', 'rematch'] as const;

export type Offer = (typeof OFFERS)[number];

/** `position` is the length of the log that the player saw. */
export type OnlineAction =
  | { type: 'accept'; name?: string }
  | { type: 'decline' | 'withdraw' | 'resign' | 'dropOffer' }
  | { type: 'move'; position: number; command: unknown }
  | { type: 'offer' | 'agree'; position: number; offer: Offer };

export interface OnlinePerson {
  id: string;
  name: string;
  look: Look;
}

/** An online game, as one of its two seats is told of it. */
export interface OnlineGame {
  /** That of its match too. */
  id: string;
  game: string;
  options: unknown;
  rated: boolean;
  phase: OnlinePhase;
  /** Rises with every change. */
  version: number;
  side: number;
  isHost: boolean;
  /** By side. Null for a guest who has not come yet. */
  people: (OnlinePerson | null)[];
  offer: { kind: Offer; side: number } | null;
  /** The id of the rematch, once both want one. */
  rematch: string | null;
}

export interface OnlineState extends OnlineGame {
  /** Empty until the invitation is accepted. */
  events: MatchLog;
  /** The server's clock. */
  nowMs: number;
}

export interface ListedOnlineGame extends OnlineGame {
  isYourTurn: boolean;
}

/** Only a move of this side's own, on its turn: `decide` alone would also let it resign for the other. */
export function moveAs(view: MatchView, side: number, command: unknown): MatchDecision {
  const { rules, state } = view;
  if (rules.turn(state) !== side) return refuse('notYourTurn');
  const decision = enter(view, command);
  if (!decision.ok) return decision;
  const isOwn = decision.value.every(
    (change) =>
      change.type === 'entered' &&
      rules.isMove(change.entry) &&
      rules.sideOf(change.entry) === side,
  );
  return isOwn ? decision : refuse('notYourTurn');
}

/** Retracts a side's last move, and the replies to it. */
export function takeBack({ rules, status, history }: MatchView, side: number): MatchDecision {
  const from = history.done.findLastIndex(
    ({ event }) => event.type === 'entered' && rules.sideOf(event.entry) === side,
  );
  if (status !== 'playing' || from < 0) return refuse('nothingToUndo');
  const newestFirst = history.done.slice(from).toReversed();
  return ok(newestFirst.map(({ id }) => ({ type: 'retracted', target: id })));
}

/** An invitation may be accepted days later, so no clock runs until both have shown that they are there. */
export function awaitsFirstMoves({ rules, setup, steps }: MatchView): boolean {
  return setup.sides.some((_, side) => !steps.some(({ entry }) => rules.sideOf(entry) === side));
}
