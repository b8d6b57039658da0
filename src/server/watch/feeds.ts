import { WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import { markOf, updateSince, type Watched } from '../../domain/records/sync/watching.ts';
import { type Database, nowInSeconds } from '../database/tables.ts';
import type { Feed, Moment } from '../live/feed.ts';
import { broadTopic, clubTopic, matchTopics } from '../live/topics.ts';
import { WatchedReader } from './read-watched.ts';

/** A match that is not there is sent as null, and waited for: its scorer may have no signal. */
export function momentOf(watched: Watched | undefined): Moment {
  if (!watched) return { id: 'none', since: () => null };
  return { id: markOf(watched), since: (known) => updateSince(watched, known) };
}

export function matchFeed(database: Database, clubId: string, id: string): Feed {
  const reader = new WatchedReader(database, clubId);
  return {
    name: `match ${clubId} ${id}`,
    topics: matchTopics(clubId, id),
    async look(woken) {
      if (woken.has(broadTopic(clubId))) reader.forget();
      return momentOf(await reader.one(id));
    },
  };
}

/** The club's games in play, by court and then by age. */
export function liveGamesFeed(database: Database, clubId: string): Feed {
  const reader = new WatchedReader(database, clubId);
  const startOf = ({ events }: Watched): number => events[0]?.at ?? 0;
  return {
    name: `live games ${clubId}`,
    topics: [clubTopic(clubId), broadTopic(clubId)],
    pauseMs: 1_000,
    async look(woken) {
      if (woken.has(broadTopic(clubId))) reader.forget();
      const rows = await database.db
        .selectFrom('record')
        .select(['body', 'heardAt'])
        .where('clubId', '=', clubId)
        .where('heardAt', '>', nowInSeconds() - 60 * WATCH_LIMITS.liveMinutes)
        // Not by the latest throw, or a larger club's list would never stand still.
        .orderBy('id')
        .limit(WATCH_LIMITS.liveGames)
        .execute();
      const games: Watched[] = [];
      for (const row of rows) games.push(...[(await reader.project(row)) ?? []].flat());
      games.sort((a, b) => (a.court ?? 0) - (b.court ?? 0) || startOf(a) - startOf(b));
      return {
        id: games.map((game) => `${game.id}:${markOf(game)}`).join() || 'none',
        since(known) {
          const marks = new Map(known.split(',').map((one) => one.split(':') as [string, string]));
          return games.map((game) => updateSince(game, marks.get(game.id) ?? ''));
        },
      };
    },
  };
}
