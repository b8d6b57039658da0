// What a seat may do in an online game.
import { enter, type MatchDecision } from '../../domain/core/commands.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { append } from '../../domain/core/match.ts';
import {
  moveAs,
  type Offer,
  type OnlineAction,
  type OnlinePhase,
  takeBack,
} from '../../domain/core/online.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { Problem } from '../problem.ts';
import type { Ledger } from '../sync/ledger.ts';
import { playersOf, removeGame, updateGame, viewOf, writeMatch } from './games.ts';
import { accept, beginRematch } from './invitations.ts';
import type { Seat } from './seats.ts';

function expectPhase({ row }: Seat, ...phases: OnlinePhase[]): void {
  if (!phases.includes(row.phase)) throw new Problem('GAME_CHANGED');
}

/** A request that is repeated, or was made on a stale screen, names a shorter log. */
async function viewAt(ledger: Ledger, { row }: Seat, position: number): Promise<MatchView> {
  const view = await viewOf(ledger, row);
  if (view.match.events.length !== position) throw new Problem('GAME_CHANGED');
  return view;
}

function log(
  ledger: Ledger,
  { row, side }: Seat,
  { match }: MatchView,
  decision: MatchDecision,
): Promise<void> {
  if (!decision.ok) throw new Problem('MOVE_REFUSED');
  const played = append(match, decision.value, ledger.now);
  return writeMatch(ledger, row, played, playersOf(row)[side] ?? row.host);
}

async function offer(ledger: Ledger, seat: Seat, kind: Offer, position: number): Promise<void> {
  const { row, side } = seat;
  expectPhase(seat, kind === 'rematch' ? 'ended' : 'playing');
  if (kind === 'rematch') {
    if (row.rematch) return;
    // Both may ask at the same moment.
    if (row.offer && row.offerSide !== side) return beginRematch(ledger, row);
  } else {
    const view = await viewAt(ledger, seat, position);
    // Half of the longest log, so that there is always room to finish the game.
    if (!takeBack(view, side).ok || position > SYNC_LIMITS.events / 2)
      throw new Problem('MOVE_REFUSED');
    if (row.offer && row.offerSide !== side) throw new Problem('GAME_CHANGED');
  }
  await updateGame(ledger, row, { offer: kind, offerSide: side });
}

async function agree(ledger: Ledger, seat: Seat, kind: Offer, position: number): Promise<void> {
  const { row, side } = seat;
  if (row.offer !== kind || row.offerSide === side) throw new Problem('GAME_CHANGED');
  if (kind === 'rematch') return beginRematch(ledger, row);
  const view = await viewAt(ledger, seat, position);
  await log(ledger, seat, view, takeBack(view, row.offerSide));
}

export async function perform(ledger: Ledger, seat: Seat, action: OnlineAction): Promise<void> {
  const { row, side, caller } = seat;
  const isHost = side === row.hostSide;
  switch (action.type) {
    case 'accept':
      if (isHost) throw new Problem('FORBIDDEN');
      if (row.phase === 'playing') return;
      expectPhase(seat, 'invited');
      return accept(ledger, row, caller, action.name);
    case 'decline':
      if (isHost || !row.opponent) throw new Problem('FORBIDDEN');
      expectPhase(seat, 'invited', 'declined');
      return updateGame(ledger, row, { phase: 'declined' });
    case 'withdraw':
      if (!isHost) throw new Problem('FORBIDDEN');
      expectPhase(seat, 'invited', 'declined');
      return removeGame(ledger, row);
    case 'move': {
      expectPhase(seat, 'playing');
      const view = await viewAt(ledger, seat, action.position);
      return log(ledger, seat, view, moveAs(view, side, action.command));
    }
    case 'resign': {
      expectPhase(seat, 'playing');
      const view = await viewOf(ledger, row);
      return log(ledger, seat, view, enter(view, view.rules.resignation?.(side)));
    }
    case 'offer':
      return offer(ledger, seat, action.offer, action.position);
    case 'agree':
      return agree(ledger, seat, action.offer, action.position);
    case 'dropOffer':
      if (row.offer) await updateGame(ledger, row, { offer: null });
  }
}
