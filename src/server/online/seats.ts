// Who sits where in an online game.
import type { Kysely } from 'kysely';
import type { OnlineRow } from '../database/online-table.ts';
import type { Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { findGame, playersOf } from './games.ts';

/** All that a request shows of who makes it. */
export interface Credentials {
  account?: string;
  linkHash?: string;
  seatHash?: string;
}

export interface Caller extends Credentials {
  /** Their player, if they are a member of the game's club. */
  player?: string;
}

export interface Seat {
  row: OnlineRow;
  side: number;
  caller: Caller;
}

function sideOf(row: OnlineRow, { player, linkHash, seatHash }: Caller): number {
  const own = player ? playersOf(row).indexOf(player) : -1;
  if (own >= 0) return own;
  const hasLink = linkHash !== undefined && linkHash === row.linkHash;
  const hasKey = seatHash !== undefined && seatHash === row.seatHash;
  if (hasKey || (hasLink && !row.opponent)) return 1 - row.hostSide;
  throw new Problem(hasLink ? 'SEAT_TAKEN' : 'NOT_FOUND');
}

/** To anybody without a seat, the game is one that does not exist. */
export async function findSeat(
  db: Kysely<Tables>,
  id: string,
  credentials: Credentials,
): Promise<Seat> {
  const row = await findGame(db, id);
  if (!row) throw new Problem('NOT_FOUND');
  const member = await db
    .selectFrom('member')
    .select('player')
    .where('clubId', '=', row.clubId)
    .where('userId', '=', credentials.account ?? '')
    .where('role', 'is not', null)
    .executeTakeFirst();
  const caller = { ...credentials, player: member?.player };
  return { row, side: sideOf(row, caller), caller };
}
