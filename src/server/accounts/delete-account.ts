import { sql } from 'kysely';
import { lockAccount } from '../clubs/create-club.ts';
import { eraseName } from '../clubs/erase-name.ts';
import { findMember, keepAnOwner } from '../clubs/members.ts';
import { accessTopic, topicsOfCommit } from '../live/topics.ts';
import type { Services } from '../services.ts';
import { openLedger } from '../sync/ledger.ts';
import { endLinks } from './confirmations.ts';

/** All or nothing. With a `standIn`, that name takes the place of theirs in every club. */
export async function deleteAccount(
  services: Services,
  user: { id: string; name: string },
  standIn: string | null,
): Promise<void> {
  const { database, chores } = services;
  const topics: string[] = [];
  await database.db.transaction().execute(async (db) => {
    const within = { db, type: database.type };
    await lockAccount(within, user.id);
    // In one order, so that two deletions cannot wait for each other's clubs.
    const clubs = db.selectFrom('member').select('clubId').where('userId', '=', user.id);
    for (const { clubId } of await clubs.orderBy('clubId').execute()) {
      const ledger = await openLedger(within, clubId);
      const member = await findMember(ledger, 'userId', user.id);
      if (!member) continue;
      await keepAnOwner(ledger, member);
      if (standIn) await eraseName(ledger, member.player, user.name, standIn);
      topics.push(accessTopic(clubId), ...topicsOfCommit(clubId, ledger.written));
    }
    await db.updateTable('club').set({ createdBy: '' }).where('createdBy', '=', user.id).execute();
    // Its sessions, password and member rows go with it.
    await db.deleteFrom('user').where('id', '=', user.id).execute();
  });
  services.waker.wake(...topics);
  await endLinks(services, user.id);
  // The write-ahead log has the earlier pages.
  if (database.type === 'sqlite') {
    chores.add(async () => void (await sql`pragma wal_checkpoint(truncate)`.execute(database.db)));
  }
}
