// What a club's database on this device holds that the club does not, whichever space is open.
import { promisifyRequest } from 'idb-keyval';
import { playersNamedIn } from '../../domain/core/match.ts';
import { type Player, withMergeTargets } from '../../domain/core/player.ts';
import { makeBackup } from '../../domain/formats/backup.ts';
import { byId, mergeRecords, type Records, someRecords } from '../../domain/records/kinds.ts';
import { callApi } from '../../platform/api.ts';
import { datedFileName, download } from '../../platform/download.ts';
import { LONG_TIMEOUT_MS, storageKey } from '../../storage/database.ts';
import { countOutbox } from '../../storage/outbox.ts';
import { openStash } from '../../storage/stash.ts';
import { openStorage, type Storage } from '../../storage/storage.ts';
import type { Link } from '../../sync/link.ts';
import { readUncounted, recordsIn } from '../../sync/own-records.ts';
import { syncOnce } from '../../sync/round.ts';
import { now } from '../clock-and-ids.ts';
import { databaseOf, type KeptClub } from '../clubs/kept.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { whenSaved } from '../saving/saving.ts';
import { deviceId } from './device.ts';

const open = (club: KeptClub): Storage => openStorage(databaseOf(club), rulesFor);

/** How many changes have not reached the server. Those that it holds have. */
export async function countUnsent(club: KeptClub): Promise<number> {
  await whenSaved();
  return open(club).transact('readonly', countOutbox);
}

/** For a space that is not open. Whatever cannot be sent now stays in its outbox. */
export async function sendOutbox(way: Pick<Link, 'storage' | 'club' | 'call'>): Promise<void> {
  const link: Link = { ...way, device: deviceId(), inTurn: (write) => write() };
  while ((await link.storage.transact('readonly', countOutbox)) > 0) {
    await loadRules();
    if (!(await syncOnce(link).catch(() => undefined))?.goesOn) return;
  }
}

export function sendUnsent(club: KeptClub): Promise<void> {
  return sendOutbox({ storage: open(club), club, call: callApi });
}

/** A backup of some records, with those of `everybody` whom their matches name. */
export function backupWithPlayers(some: Records, everybody: readonly Player[]): string {
  const known = byId([...everybody, ...some.player]);
  const player = withMergeTargets(known, some.match.flatMap(playersNamedIn));
  const records = mergeRecords([some, someRecords({ player })], rulesFor);
  return makeBackup({ records, savedRules: [], sessions: [], unread: [] }, now());
}

/** A backup of the records with unsent or held changes, and their players. Any space restores it. */
export async function downloadUnsent(club: KeptClub): Promise<void> {
  await Promise.all([whenSaved(), loadRules()]);
  const [uncounted, everybody] = await open(club).transact(
    'readonly',
    (transaction) =>
      Promise.all([readUncounted(transaction), transaction.entries(storageKey('player'))]),
    LONG_TIMEOUT_MS,
  );
  const text = backupWithPlayers(
    recordsIn(uncounted, rulesFor),
    recordsIn(everybody, rulesFor).player,
  );
  download(new File([text], datedFileName('unsent', 'json'), { type: 'application/json' }));
}

export async function removeClubData(club: KeptClub): Promise<void> {
  const stash = openStash(databaseOf(club));
  for (const { key } of stash.find()) stash.drop(key);
  await promisifyRequest(indexedDB.deleteDatabase(databaseOf(club)));
}
