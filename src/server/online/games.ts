// Reads and writes an online game. Every write is under its club's lock.
import type { Kysely } from 'kysely';
import { hasRunningClocks } from '../../domain/core/commands.ts';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import { append, type Match, startMatch } from '../../domain/core/match.ts';
import { awaitsFirstMoves } from '../../domain/core/online.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import type { OnlineRow } from '../database/online-table.ts';
import type { Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from '../sync/ledger.ts';

export const LONGEST_WAIT: Seconds = ONLINE_LIMITS.days * 24 * 3_600;

export function findGame(db: Kysely<Tables>, id: string): Promise<OnlineRow | undefined> {
  return db.selectFrom('online').selectAll().where('id', '=', id).executeTakeFirst();
}

/** By side. */
export function playersOf({ host, hostSide, opponent }: OnlineRow): (string | null)[] {
  return hostSide === 0 ? [host, opponent] : [opponent, host];
}

export async function updateGame(
  { db }: Ledger,
  { id, version }: OnlineRow,
  changes: Partial<OnlineRow>,
): Promise<void> {
  const row = db.updateTable('online').where('id', '=', id);
  await row.set({ ...changes, version: version + 1 }).execute();
}

export async function removeGame({ db }: Ledger, { id }: OnlineRow): Promise<void> {
  await db.deleteFrom('online').where('id', '=', id).execute();
}

export async function viewOf(ledger: Ledger, { id }: OnlineRow): Promise<MatchView> {
  await ledger.load([{ kind: 'match', id }]);
  const match = ledger.record('match', id);
  if (!match) throw new Problem('GAME_CHANGED');
  return foldWith(rulesFor, match);
}

/** When the running clock runs out, if one is running. */
export function clockEndsAt(view: MatchView): Seconds | undefined {
  const { rules, state, clock } = view;
  const deadline = hasRunningClocks(view) && rules.deadline?.(state, clock.lastMove);
  return deadline ? clock.at + deadline.time - clock.time : undefined;
}

/** Stores the match as a player's change. Whatever was offered before it lapses. */
export async function writeMatch(
  ledger: Ledger,
  row: OnlineRow,
  played: Match,
  author: string,
): Promise<void> {
  const { now } = ledger;
  let view = foldWith(rulesFor, played);
  if (hasRunningClocks(view) && awaitsFirstMoves(view))
    view = foldWith(rulesFor, append(played, [{ type: 'paused' }], now), view);
  await ledger.write([mergeRecord('match', view.match)], author);
  await updateGame(ledger, row, {
    phase: view.status === 'playing' ? 'playing' : 'ended',
    offer: null,
    dueAt: clockEndsAt(view) ?? now + LONGEST_WAIT,
  });
}

export function newMatch({ now, club }: Ledger, row: OnlineRow): Match {
  const setup = {
    game: row.game,
    options: JSON.parse(row.options) as unknown,
    sides: playersOf(row).map((player) => [player ?? '']),
    playedAt: now,
    sequence: club.counter,
    rated: row.rated === 1,
  };
  return startMatch(row.id, setup, now);
}
