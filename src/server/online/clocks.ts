// Ends the online games whose time is up. Every process looks, and the club's lock lets one write.
import { abandon, enter } from '../../domain/core/commands.ts';
import { append } from '../../domain/core/match.ts';
import type { OnlineRow } from '../database/online-table.ts';
import { nowInSeconds } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { inClub, type Ledger } from '../sync/ledger.ts';
import { topicsOf } from './feeds.ts';
import { clockEndsAt, findGame, playersOf, removeGame, viewOf, writeMatch } from './games.ts';

const CHECK_MS = 1_000;
const GAMES_AT_ONCE = 100;

/** A clock that ran out is logged at the time when it did. A game with none running is abandoned. */
async function endGame(ledger: Ledger, row: OnlineRow): Promise<void> {
  const view = await viewOf(ledger, row);
  const { rules, state, clock } = view;
  const deadline = clockEndsAt(view) && rules.deadline?.(state, clock.lastMove);
  const decision = deadline ? enter(view, deadline.command) : abandon(view);
  const at = Math.max(clock.at, Number(row.dueAt));
  const ended = append(view.match, decision.ok ? decision.value : [], at);
  await writeMatch(ledger, row, ended, playersOf(row)[rules.turn(state) ?? 0] ?? row.host);
}

/** Whether the game's time was up. */
export async function settleIfDue(ledger: Ledger, id: string): Promise<boolean> {
  const row = await findGame(ledger.db, id);
  if (!row || Number(row.dueAt) > ledger.now) return false;
  await (row.phase === 'playing' ? endGame(ledger, row) : removeGame(ledger, row));
  return true;
}

async function settleAll({ database, waker }: Services): Promise<void> {
  const due = await database.db
    .selectFrom('online')
    .select(['id', 'clubId'])
    .where('dueAt', '<=', nowInSeconds())
    .orderBy('dueAt')
    .limit(GAMES_AT_ONCE)
    .execute();
  const failures: unknown[] = [];
  for (const { id, clubId } of due) {
    const settling = inClub(database, clubId, (ledger) => settleIfDue(ledger, id));
    await settling.catch((error: unknown) => failures.push(error));
    waker.wake(...topicsOf({ id, clubId }));
  }
  if (failures.length > 0) throw failures[0];
}

/** Gives a way to stop. */
export function keepOnlineClocks(services: Services): () => void {
  let [isBusy, isFailing] = [false, false];
  const check = async (): Promise<void> => {
    try {
      await settleAll(services);
      isFailing = false;
    } catch (err) {
      // Once, and not every second of an outage.
      if (!isFailing) services.log.warn({ err }, 'The clocks of online games were not checked');
      isFailing = true;
    }
    isBusy = false;
  };
  const timer = setInterval(() => {
    if (isBusy) return;
    isBusy = true;
    services.chores.add(check);
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}
