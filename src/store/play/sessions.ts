import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { readSessions, type StoredSessions } from '../../storage/session-records.ts';
import { authoriseAction } from '../authorise.ts';
import { setAsideDamaged } from '../saving/reading.ts';
import { afterQueuedWrites, changeDevice, refresh } from '../saving/saving.ts';
import { repairDatabase } from '../saving/writer.ts';
import { appStore } from '../state.ts';
import { storage, tabs } from '../storage.ts';

export async function setKeepRecords(keepRecords: boolean): Promise<void> {
  if (await authoriseAction('manageDevice'))
    void changeDevice({ type: 'set', fields: { keepRecords } });
}

/** `onEnded` does not wait for the write. */
export async function endPlaySession(games: 'keep' | 'erase', onEnded: () => void): Promise<void> {
  const erase = games === 'erase';
  if (erase && !(await authoriseAction('deleteRecords'))) return;
  // "Erase" answers for this session alone. Only Settings can make erasing the rule.
  if (!erase && appStore.getState().index.keepRecords === null)
    void changeDevice({ type: 'set', fields: { keepRecords: true } });
  const written = changeDevice({ type: 'sessionEnded', erase });
  onEnded();
  await written;
  // Its games may have been erased, which every tab has to notice.
  tabs.announce(null);
  await refresh(null);
}

async function storedSessions(): Promise<PlaySession[]> {
  const read = (): Promise<StoredSessions> =>
    afterQueuedWrites(() => storage.transact('readonly', readSessions));
  const { sessions, damaged } = await read();
  if (damaged.length === 0) return sessions;
  // The games of a damaged session are sound, and must not drop out of sight with it.
  await setAsideDamaged(damaged.map(([key, value]) => ({ key, value })));
  await afterQueuedWrites(repairDatabase);
  return (await read()).sessions;
}

/** Newest first. A game that two sessions list, as format 1 could leave it, is in the later one. */
export async function pastSessions(): Promise<PlaySession[]> {
  const stored = await storedSessions().catch(() => []);
  const { ended, session: current, unfinished } = appStore.getState().index;
  const unwritten = ended.filter(({ erase }) => !erase).map(({ session }) => session);
  const claimed = new Set([...unfinished, ...(current?.matches ?? [])]);
  return [...unwritten, ...stored]
    .sort((a, b) => b.lastPlayedAt - a.lastPlayedAt)
    .map((session) => {
      const matches = session.matches.filter((id) => !claimed.has(id));
      for (const id of matches) claimed.add(id);
      return { ...session, matches };
    })
    .filter(({ matches }) => matches.length > 0);
}
