// Copies the games of the device's own space into the club that is open.
import { logsOf } from '../../domain/core/match.ts';
import type { SavedSession } from '../../domain/formats/saved-session.ts';
import type { Incoming } from '../../domain/records/receive/incoming.ts';
import { isLawful } from '../../domain/records/sync/lawful.ts';
import { withoutDemo } from '../../domain/records/without-demo.ts';
import { readIndex } from '../../storage/index-record.ts';
import { readRecords } from '../../storage/read.ts';
import { readSessions } from '../../storage/session-records.ts';
import { openStorage } from '../../storage/storage.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { readIncoming } from '../sharing/receiving.ts';
import { DEVICE_DATABASE } from '../storage.ts';

export interface Brought {
  received: Incoming;
  sessions: SavedSession[];
  /** How many records cannot be read, or would be refused. */
  leftOut: number;
}

/** Nothing is written. An organiser brings everything, and a member what a link would. */
export async function readOwnGames(isOrganiser: boolean): Promise<Brought> {
  await loadRules();
  const device = openStorage(DEVICE_DATABASE, rulesFor);
  // This throws until the device's own space has migrated its database.
  const { session } = await device.transact('readonly', readIndex);
  const { records, unread } = await readRecords(device, { practice: [] });
  const { sessions } = await device.transact('readonly', readSessions);

  const { players, matches } = withoutDemo(records.player, records.match, records.tournament);
  const match = matches.filter((one) => logsOf(one).every((log) => isLawful(log, 0, rulesFor)));
  // The club has a name of its own.
  const club = records.club
    .map(({ id, events }) => ({ id, events: events.filter(({ type }) => type !== 'named') }))
    .filter(({ events }) => events.length > 0);
  const own = { ...records, player: players, match, club };
  const received = await readIncoming(isOrganiser ? 'backup' : 'link', own);
  if (!received.ok) throw new Error(received.code);
  return {
    received: received.value,
    sessions: [...sessions, ...(session ? [{ ...session, isOpen: true } as const] : [])],
    leftOut: unread.length + matches.length - match.length,
  };
}
