import type { Membership } from '../../domain/core/club-api.ts';
import { hashId } from '../../domain/core/ids.ts';
import {
  nameOf,
  type Standing,
  SYNC_VERSION,
  type SyncRequest,
  type SyncWait,
} from '../../domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../../domain/records/version.ts';
import type { Language } from '../../i18n/language.ts';
import { type Access, type ClubRow, infoOf } from '../clubs/access.ts';
import type { Database } from '../database/tables.ts';
import { exchangeInbox } from '../notifications/inbox.ts';
import { isRestored, makeCursor, parseCursor } from './cursor.ts';
import { listHeld } from './held.ts';
import { inClub } from './ledger.ts';
import { pull } from './pull.ts';
import { takePushes } from './push.ts';

export const waitFor = (waits: SyncWait['waits']): string => JSON.stringify({ waits });

export function versionWait({
  version,
  format,
}: Pick<SyncRequest, 'version' | 'format'>): SyncWait['waits'] | undefined {
  if (version > SYNC_VERSION || format > FORMAT_VERSION) return 'serverIsOlder';
  return version < SYNC_VERSION || format < FORMAT_VERSION ? 'appIsOlder' : undefined;
}

/** Only if the phone has another. */
async function standingFor(
  { db }: Database,
  club: ClubRow,
  membership: Membership,
  known: string,
): Promise<Standing | undefined> {
  const info = infoOf({ club, membership });
  const stamp = hashId(JSON.stringify([info, club.heldStamp]));
  if (stamp === known) return undefined;
  return { stamp, club: info, held: await listHeld(db, club.id, membership) };
}

/** A push, committed, and then a pull. Gives a `SyncAnswer` or a `SyncWait` in JSON. */
export async function exchange(
  database: Database,
  { club: before, membership }: Required<Access>,
  request: SyncRequest,
  language: Language,
): Promise<string> {
  if (request.account !== membership.account) return waitFor('otherAccount');
  const cursor = parseCursor(request.cursor);
  if (await isRestored(database.db, before, cursor)) return waitFor('restored');

  const { club, results, isNewer, notified } =
    request.pushes.length === 0
      ? { club: before, results: [], isNewer: false, notified: [] as string[] }
      : await inClub(database, before.id, async (ledger) => ({
          ...(await takePushes(ledger, { ...membership, device: request.device }, request.pushes)),
          club: ledger.club,
        }));
  if (isNewer && results.length === 0) return waitFor('serverIsOlder');

  const want = request.want.flatMap((key) => nameOf(key) ?? []);
  const isBrief = request.pull === false && results.every(({ status }) => status === 'applied');
  const { records, ...page } = isBrief
    ? { records: [], cursor: makeCursor({ ...cursor, counter: club.counter, stamp: club.stamp }) }
    : await pull(database.db, club, cursor, want);
  const standing = await standingFor(database, club, membership, request.standing);
  const inbox =
    request.inbox &&
    (await exchangeInbox(database, club, membership.account, request.inbox, language));
  const isNotified = notified.includes(membership.account) || undefined;
  const rest = JSON.stringify({ results, ...page, standing, inbox, isNotified });
  return `{"records":[${records.join()}],${rest.slice(1)}`;
}
