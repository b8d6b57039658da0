import { peek, sameContent } from '../core/content.ts';
import { parseTournament } from '../formats/tournament-record.ts';
import { TOURNAMENT, transact } from '../storage/database.ts';
import { type Tournament, withMerged } from '../tournaments/tournament.ts';
import { setAsideDamaged } from './reading.ts';
import { loadRules, rulesFor } from './rules.ts';
import { appStore } from './state.ts';

/** Puts every tournament in the store. Gives how many are too new for this release to read. */
export async function readTournaments(): Promise<number> {
  const records = await transact('readonly', (transaction) => transaction.entries(TOURNAMENT));
  if (records.length === 0) return 0;
  await loadRules();

  const known = appStore.getState().tournaments;
  const changed: Tournament[] = [];
  const damaged: [string, unknown][] = [];
  let newer = 0;
  for (const [key, raw] of records) {
    const id = key.slice(TOURNAMENT.length);
    const events = known?.get(id)?.events;
    if (events && sameContent(peek(raw, 'events'), events)) continue;
    const stored = parseTournament(raw, rulesFor);
    if (stored.ok && stored.value.id === id) changed.push(stored.value);
    else if (stored.ok || stored.code === 'damaged') damaged.push([key, raw]);
    else newer += 1;
  }
  if (changed.length > 0) appStore.setState({ tournaments: withMerged(known, changed) });
  await setAsideDamaged(damaged);
  return newer;
}

/** Whether this device holds that tournament or, without an id, any. None is read for it. */
export async function hasTournament(id = ''): Promise<boolean> {
  const { tournaments } = appStore.getState();
  if (id ? tournaments?.has(id) : tournaments?.size) return true;
  const counting = transact('readonly', (transaction) => transaction.count(TOURNAMENT + id));
  return (await counting.catch(() => 0)) > 0;
}
