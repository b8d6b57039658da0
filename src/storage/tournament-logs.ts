import type { DeviceIndex } from '../core/device-index.ts';
import type { RulesLookup } from '../core/game.ts';
import { parseTournament } from '../formats/tournament-record.ts';
import { stamp } from '../formats/version.ts';
import { mergeTournament, type Tournament } from '../tournaments/tournament.ts';
import { TOURNAMENT, type Transaction } from './database.ts';
import { Unwritable } from './index-record.ts';
import { setAside } from './set-aside.ts';

/**
 * Adds events to the stored tournaments. Gives the index, which lists any damage found on the way.
 * Throws if a later release wrote one of them, so that nothing of the transaction is written.
 */
export async function putTournaments(
  transaction: Transaction,
  index: DeviceIndex,
  tournaments: readonly Tournament[],
  rulesFor: RulesLookup,
): Promise<DeviceIndex> {
  let noted = index;
  for (const log of tournaments) {
    const key = TOURNAMENT + log.id;
    const raw = await transaction.get(key);
    const stored = raw === undefined ? undefined : parseTournament(raw, rulesFor);
    if (stored?.ok === false && stored.code === 'newer') throw new Unwritable('newer');
    if (stored?.ok === false) noted = setAside(transaction, noted, key, raw);
    transaction.put(key, stamp(mergeTournament(stored?.ok ? stored.value : undefined, log)));
  }
  return noted;
}
