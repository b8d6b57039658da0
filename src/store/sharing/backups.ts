import { makeBackup, takeRecord } from '../../domain/formats/backup.ts';
import type { SavedSession } from '../../domain/formats/saved-session.ts';
import { describeUnread, type UnreadRecord } from '../../domain/formats/unread.ts';
import { mergeRecords, type Records, someRecords } from '../../domain/records/kinds.ts';
import { withoutDemo } from '../../domain/records/without-demo.ts';
import { datedFileName, download } from '../../platform/download.ts';
import { readRecords, readSetAside } from '../../storage/read.ts';
import { readSessions } from '../../storage/session-records.ts';
import { now } from '../clock-and-ids.ts';
import { noteTime } from '../club/preferences.ts';
import { allSavedRules } from '../play/saved-rules.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { unsavedRecords } from '../saving/saving.ts';
import { appStore } from '../state.ts';
import { storage } from '../storage.ts';

function downloadJson(kind: string, text: string): void {
  download(new File([text], datedFileName(kind, 'json'), { type: 'application/json' }));
}

export function setAsideRecords(): Promise<UnreadRecord[]> {
  return readSetAside(storage);
}

export async function downloadSetAside(): Promise<void> {
  downloadJson('set-aside', `[${(await setAsideRecords()).map(describeUnread).join(',\n')}]\n`);
}

async function readStored(): Promise<{
  records: Records;
  unread: UnreadRecord[];
  sessions: SavedSession[];
}> {
  const { records, unread } = await readRecords(storage);
  const { sessions } = await storage.transact('readonly', readSessions);
  return { records, unread: [...(await setAsideRecords()), ...unread], sessions };
}

/** What is on screen may be ahead of the database, or all that is left of it. */
function inMemory(): Records {
  const { matches, players, club, tournaments } = appStore.getState();
  const records = someRecords({
    match: [...matches.values()].map(({ match }) => match),
    player: [...players.values()],
    club: club ? [club] : [],
    tournament: [...(tournaments?.values() ?? [])],
  });
  for (const record of unsavedRecords()) takeRecord(records, record, rulesFor);
  return records;
}

/**
 * Everything stored, and everything that is only in memory because writes fail.
 * False when the database could not be read, so that the file has only the latter.
 */
export async function downloadBackup(): Promise<boolean> {
  await loadRules();
  const stored = await readStored().catch(() => null);
  const all = mergeRecords([stored?.records ?? someRecords(), inMemory()], rulesFor);
  const { players, matches } = withoutDemo(all.player, all.match, all.tournament);
  const { session } = appStore.getState().index;
  const backup = {
    records: { ...all, player: players, match: matches },
    savedRules: allSavedRules(),
    sessions: [
      ...(stored?.sessions ?? []),
      ...(session ? [{ ...session, isOpen: true } as const] : []),
    ],
    unread: stored?.unread ?? [],
  };
  downloadJson('backup', makeBackup(backup, now()));
  if (stored) noteTime('backed-up');
  return stored !== null;
}
