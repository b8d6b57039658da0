import { type DeviceIndex, unlistMatch } from '../core/device-index.ts';
import type { MatchView } from '../core/fold.ts';
import { nameKey } from '../core/names.ts';
import { type Player, playerName } from '../core/player.ts';
import { stamp } from '../formats/version.ts';
import { LONG_PATIENCE_MS, MATCH, PLAYER, type Transaction, transact } from './database.ts';
import { readIndex, writeIndex } from './index-record.ts';
import { cacheOutcomes } from './outcomes.ts';
import { putLogs } from './union-logs.ts';

/** Its matches are not listed or filed, so that they stay out of the lobby and of History. */
export function putDemo(players: readonly Player[], views: readonly MatchView[]): Promise<void> {
  const put = async (transaction: Transaction): Promise<void> => {
    const index = await putLogs(transaction, await readIndex(transaction), { players });
    for (const view of views) transaction.put(MATCH + view.id, stamp(view.match));
    await cacheOutcomes(transaction, views);
    await writeIndex(transaction, index);
  };
  return transact('readwrite', put, LONG_PATIENCE_MS);
}

export interface DemoRemoval {
  matches: readonly string[];
  erased: readonly Player[];
  /** Demo people whom a match or a tournament still needs, each with a `deleted` event. */
  deleted: readonly Player[];
}

export function eraseDemo({ matches, erased, deleted }: DemoRemoval): Promise<void> {
  const names = new Set([...erased, ...deleted].map((player) => nameKey(playerName(player))));
  const withoutNames = (list: string[]): string[] =>
    list.filter((name) => !names.has(nameKey(name)));
  const erase = async (transaction: Transaction): Promise<void> => {
    const stored = await putLogs(transaction, await readIndex(transaction), { players: deleted });
    for (const id of matches) transaction.delete(MATCH + id);
    for (const { id } of erased) transaction.delete(PLAYER + id);
    await cacheOutcomes(transaction, [], matches);
    const index: DeviceIndex = matches.reduce(unlistMatch, stored);
    await writeIndex(transaction, {
      ...index,
      roster: withoutNames(index.roster),
      recentNames: withoutNames(index.recentNames),
    });
  };
  return transact('readwrite', erase, LONG_PATIENCE_MS);
}
