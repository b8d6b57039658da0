import { endSession } from '../core/device-index.ts';
import type { PlaySession } from '../core/play-session.ts';
import { transact } from '../storage/database.ts';
import { readSessions, type StoredSessions } from '../storage/session-records.ts';
import { announce } from '../storage/tabs.ts';
import { rebuild } from './merging.ts';
import { setAsideDamaged } from './reading.ts';
import { changeIndex, inTurn, refresh } from './saving.ts';
import { appStore } from './state.ts';

export function setKeepRecords(keepRecords: boolean): void {
  void changeIndex((index) => ({ ...index, keepRecords }));
}

export async function endPlaySession(): Promise<void> {
  await changeIndex(endSession);
  // Its games may have been erased, which every tab has to notice.
  announce(null);
  await refresh(null);
}

async function storedSessions(): Promise<PlaySession[]> {
  const read = (): Promise<StoredSessions> => inTurn(() => transact('readonly', readSessions));
  const { sessions, damaged } = await read();
  if (damaged.length === 0) return sessions;
  // The games of a damaged session are sound, and must not drop out of sight with it.
  await setAsideDamaged(damaged);
  await inTurn(rebuild);
  return (await read()).sessions;
}

/** Newest first. A game that was opened again and finished later is in the later one only. */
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
