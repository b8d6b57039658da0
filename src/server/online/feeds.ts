// What the streams of online games follow.
import { hashId } from '../../domain/core/ids.ts';
import type { OnlineRow } from '../database/online-table.ts';
import type { Feed } from '../live/feed.ts';
import { matchTopics } from '../live/topics.ts';
import type { Services } from '../services.ts';
import { listFor, stateFor } from './answers.ts';
import { findSeat, type Seat } from './seats.ts';

/** Every online move in a club makes its lists look again, and they need not be instant. */
const LIST_PAUSE_MS = 500;

const gameTopic = (id: string): string => `online game ${id}`;
const listTopic = (clubId: string): string => `online list ${clubId}`;

/** To wake after a game has changed. */
export function topicsOf({ id, clubId }: Pick<OnlineRow, 'id' | 'clubId'>): string[] {
  return [gameTopic(id), listTopic(clubId)];
}

/** Each look asks for the seat again, since a link stops working when somebody else takes it. */
export function seatFeed({ database: { db } }: Services, { row, caller }: Seat): Feed {
  return {
    name: `online ${row.id} ${JSON.stringify(caller)}`,
    topics: [gameTopic(row.id), ...matchTopics(row.clubId, row.id)],
    async look() {
      const seat = await findSeat(db, row.id, caller);
      const state = await stateFor(db, seat.row, seat.side);
      return { id: hashId(JSON.stringify(state)), since: () => ({ ...state, nowMs: Date.now() }) };
    },
  };
}

export function listFeed({ database: { db } }: Services, clubId: string, player: string): Feed {
  return {
    name: `online list ${clubId} ${player}`,
    topics: [listTopic(clubId)],
    pauseMs: LIST_PAUSE_MS,
    async look() {
      const games = await listFor(db, clubId, player);
      return { id: hashId(JSON.stringify(games)), since: () => ({ games }) };
    },
  };
}
