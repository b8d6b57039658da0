// A club's member rows. They change only under the club's lock, so no two changes cross.
import type { Context } from 'hono';
import type { Selectable, Updateable } from 'kysely';
import {
  CLUB_LIMITS,
  type ClubRole,
  isAtLeast,
  type Membership,
} from '../../domain/core/club-api.ts';
import { ColourDealer } from '../../domain/core/colours.ts';
import { newRecord } from '../../domain/core/record.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { countAttempt } from '../database/counters.ts';
import type { Tables } from '../database/tables.ts';
import { newId } from '../ids.ts';
import { accessTopic } from '../live/topics.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { inClub, type Ledger } from '../sync/ledger.ts';
import { asMember } from './access.ts';
import { CLUB_WRITES } from './limits.ts';
import { readPlayers } from './people.ts';

export type MemberRow = Selectable<Tables['member']>;

export type CurrentMember = MemberRow & { role: ClubRole };

/** Also one who has left or was removed. */
export function findMember(
  { db, club }: Ledger,
  column: 'userId' | 'player',
  value: string,
): Promise<MemberRow | undefined> {
  const members = db.selectFrom('member').selectAll().where('clubId', '=', club.id);
  return members.where(column, '=', value).executeTakeFirst();
}

export async function updateMember(
  { db, club }: Ledger,
  { userId }: MemberRow,
  changes: Updateable<Tables['member']>,
): Promise<void> {
  const members = db.updateTable('member').set(changes).where('clubId', '=', club.id);
  await members.where('userId', '=', userId).execute();
}

/** Makes an account's player and its member row. */
export async function addMember(
  ledger: Ledger,
  { id: account, name }: { id: string; name: string },
  role: ClubRole,
): Promise<Membership> {
  const { db, club, now } = ledger;
  if (club.players >= CLUB_LIMITS.players) throw new Problem('TOO_MANY_PLAYERS');
  const player = newId();
  await db
    .insertInto('member')
    .values({ clubId: club.id, userId: account, role, player, joinedAt: now })
    .execute();
  const dealer = new ColourDealer(await readPlayers(db, club.id));
  const record = dealer.deal(newRecord(player, { type: 'created', name }, now));
  await ledger.write([mergeRecord('player', record)], player);
  return { account, role, player };
}

/** Refuses to let a club's only owner stop being one. */
export async function keepAnOwner({ db, club }: Ledger, leaving: MemberRow): Promise<void> {
  if (leaving.role !== 'owner') return;
  const other = await db
    .selectFrom('member')
    .select('userId')
    .where('clubId', '=', club.id)
    .where('role', '=', 'owner')
    .where('userId', '!=', leaving.userId)
    .executeTakeFirst();
  if (!other) throw new Problem('LAST_OWNER');
}

/**
 * Runs `work` under the club's lock, for somebody who still has at least this role there.
 * Afterwards the club's open streams are checked again.
 */
export async function changeClub<Value>(
  services: Services,
  c: Context,
  lowest: ClubRole,
  work: (ledger: Ledger, actor: CurrentMember) => Promise<Value>,
): Promise<Value> {
  const { club, membership } = await asMember(services, c, lowest);
  await countAttempt(services.database, CLUB_WRITES, membership.account);
  const value = await inClub(services.database, club.id, async (ledger) => {
    const actor = await findMember(ledger, 'userId', membership.account);
    if (!actor?.role || !isAtLeast(actor.role, lowest)) throw new Problem('FORBIDDEN');
    return work(ledger, { ...actor, role: actor.role });
  });
  services.waker.wake(accessTopic(club.id));
  return value;
}
