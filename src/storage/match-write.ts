import { peek, sameContent } from '../core/content.ts';
import type { DeviceIndex } from '../core/device-index.ts';
import type { Match } from '../core/match.ts';
import { mergePlayer, type Player } from '../core/player.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { stamp, upgrade } from '../formats/version.ts';
import type { MatchWrite } from './commit.ts';
import { MATCH, PLAYER, type Transaction } from './database.ts';
import { setAside } from './set-aside.ts';

function isBasedOn(stored: unknown, log: Match, base: number): boolean {
  if (stored === undefined) return base === 0;
  const current = upgrade('match', stored);
  return current.ok && sameContent(peek(current.value, 'events'), log.events.slice(0, base));
}

/** Adds a player's events to the stored ones. Gives the index, which lists any damage found. */
export async function putPlayer(
  transaction: Transaction,
  index: DeviceIndex,
  player: Player,
): Promise<DeviceIndex> {
  const key = PLAYER + player.id;
  const raw = await transaction.get(key);
  const stored = raw === undefined ? undefined : parsePlayer(raw);
  if (stored?.ok === false && stored.code === 'newer') return index;
  const noted = stored?.ok === false ? setAside(transaction, index, key, raw) : index;
  transaction.put(key, stamp(mergePlayer(stored?.ok ? stored.value : undefined, player)));
  return noted;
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
      let noted = index;
      for (const player of players) noted = await putPlayer(transaction, noted, player);
      return noted;
    },
  };
}
