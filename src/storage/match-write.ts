import { peek, sameContent } from '../core/content.ts';
import type { Match } from '../core/match.ts';
import type { Player } from '../core/player.ts';
import { stamp, upgrade } from '../formats/version.ts';
import type { MatchWrite } from './commit.ts';
import { MATCH, markStale } from './database.ts';
import { putLogs } from './union-logs.ts';

function isBasedOn(stored: unknown, log: Match, base: number): boolean {
  if (stored === undefined) return base === 0;
  const current = upgrade('match', stored);
  return current.ok && sameContent(peek(current.value, 'events'), log.events.slice(0, base));
}

/**
 * Compares and appends inside one transaction, which is what makes it safe between tabs.
 * `base` is how many of the log's events the database held when the new ones were made.
 */
export function matchWrite(log: Match, base: number, players: readonly Player[]): MatchWrite {
  return {
    log,
    players,
    async put(transaction, index) {
      if (!isBasedOn(await transaction.get(MATCH + log.id), log, base)) return null;
      transaction.put(MATCH + log.id, stamp(log));
      // The club reads unfinished matches afresh every time, so a throw need not tell it.
      if (!index.unfinished.includes(log.id)) markStale(transaction, log.id);
      return putLogs(transaction, index, { players });
    },
  };
}
