import { isRecordChange, mergeAll, mergeRecord } from '../../domain/records/changes.ts';
import { byId, mergeRecords, someRecords } from '../../domain/records/kinds.ts';
import type { Change } from '../../storage/device/changes.ts';
import { readRecords } from '../../storage/read.ts';
import { now } from '../clock-and-ids.ts';
import { rulesFor } from '../rules.ts';
import { appStore } from '../state.ts';
import { storage } from '../storage.ts';
import { isPending, pending, pendingChanges } from './pending.ts';
import { readMatches, showMatches } from './reading.ts';

function touches(change: Change, matches: ReadonlySet<string>): boolean {
  return isRecordChange(change) && change.kind === 'match' && matches.has(change.id);
}

/** Both logs are kept: the one in memory is merged with whatever is stored. */
function mergeInstead(id: string): void {
  const { matches, players } = appStore.getState();
  const match = matches.get(id)?.match;
  for (const write of pending) {
    write.changes = write.changes.filter((change) => !touches(change, new Set([id])));
  }
  const [first] = pending;
  if (!first || !match) return;
  first.changes = [
    // The browser may have cleared them along with the match.
    ...mergeAll({ player: [...players.values()] }),
    mergeRecord('match', match),
    ...first.changes,
    { type: 'filed', joinToday: 'recent', at: now() },
  ];
}

/** The commit was made on a stale screen. It goes, with every later one that was built on it. */
async function takeBack(id: string): Promise<void> {
  const stale = new Set([id]);
  const dropped: Change[] = [];
  for (const write of [...pending]) {
    if (!write.changes.some((change) => touches(change, stale))) continue;
    pending.splice(pending.indexOf(write), 1);
    dropped.push(...write.changes);
    for (const listing of write.listings) stale.add(listing.id);
  }
  appStore.setState(({ staleTaps }) => ({ staleTaps: staleTaps + 1 }));
  showMatches(await readMatches([...stale]), isPending);

  if (!dropped.some((change) => isRecordChange(change) && change.kind === 'tournament')) return;
  const { records } = await readRecords(storage, {
    player: [],
    match: [],
    import: [],
    club: [],
    practice: [],
  });
  const tournament = pendingChanges().flatMap((change) =>
    change.type === 'merge' && change.kind === 'tournament' ? change.record : [],
  );
  const merged = mergeRecords([records, someRecords({ tournament })], rulesFor);
  appStore.setState({ tournaments: byId(merged.tournament) });
}

/** A throw in practice found its attempt changed. The practice screen reads it again itself. */
function resolveInAttempt(id: string): void {
  const isOverdue = pending[0]?.overdue;
  for (const write of pending) {
    write.changes = write.changes.flatMap((change) => {
      if (change.type !== 'merge' || change.kind !== 'practice' || change.id !== id) return change;
      return isOverdue ? mergeRecord('practice', change.record) : [];
    });
  }
  if (!isOverdue) appStore.setState(({ staleTaps }) => ({ staleTaps: staleTaps + 1 }));
}

/** The first pending commit found a record other than the one that it extends. */
export async function resolveConflict(
  id: string,
  refresh: (ids: string[]) => Promise<void>,
): Promise<void> {
  if (pendingChanges().some((one) => one.kind === 'practice' && one.id === id))
    return resolveInAttempt(id);
  const stored = await readMatches([id]);
  // With the record just set aside, or cleared by the browser, the log in memory is the sound one.
  const isLost = stored.absent.some(([, why]) => why === 'damaged' || why === 'missing');
  if (!pending[0]?.overdue && !isLost) return takeBack(id);
  mergeInstead(id);
  // Once it is written, since another version may be the one that counts.
  void refresh([id]);
}
