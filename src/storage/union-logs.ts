import { mergeSettings } from '../club/settings.ts';
import type { DeviceIndex } from '../core/device-index.ts';
import { mergePlayer } from '../core/player.ts';
import type { Result } from '../core/result.ts';
import { parseSettings } from '../formats/club-record.ts';
import { parsePlayer } from '../formats/player-record.ts';
import { stamp, type Unreadable } from '../formats/version.ts';
import type { UnionLogs } from './commit.ts';
import { CLUB_KEY, PLAYER, type Transaction } from './database.ts';
import { setAside } from './set-aside.ts';

/** Adds events to the stored logs. Gives the index, which lists any damage found on the way. */
export async function putLogs(
  transaction: Transaction,
  index: DeviceIndex,
  { players, club }: UnionLogs,
): Promise<DeviceIndex> {
  let noted = index;
  const put = async <Log extends object>(
    key: string,
    log: Log,
    parse: (raw: unknown) => Result<Log, Unreadable>,
    merge: (known: Log | undefined, incoming: Log) => Log,
  ): Promise<void> => {
    const raw = await transaction.get(key);
    const stored = raw === undefined ? undefined : parse(raw);
    if (stored?.ok === false && stored.code === 'newer') return;
    if (stored?.ok === false) noted = setAside(transaction, noted, key, raw);
    transaction.put(key, stamp(merge(stored?.ok ? stored.value : undefined, log)));
  };

  for (const player of players) await put(PLAYER + player.id, player, parsePlayer, mergePlayer);
  if (club) await put(CLUB_KEY, club, parseSettings, mergeSettings);
  return noted;
}

export async function isClubNewer(transaction: Transaction): Promise<boolean> {
  const stored = parseSettings(await transaction.get(CLUB_KEY));
  return !stored.ok && stored.code === 'newer';
}
