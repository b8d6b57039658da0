import { NO_SETTINGS } from '../../domain/club/settings.ts';
import { CLUB_LIMITS, type ClubInfo } from '../../domain/core/club-api.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { type Database, nowInSeconds, type Tables } from '../database/tables.ts';
import { newId } from '../ids.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { Ledger } from '../sync/ledger.ts';
import { infoOf } from './access.ts';
import { addMember } from './members.ts';

/** Call it inside a transaction. On PostgreSQL it waits for others that hold this account. */
export async function lockAccount({ db, type }: Database, id: string): Promise<void> {
  const query = db.selectFrom('user').select('id').where('id', '=', id);
  const found = await (type === 'postgres' ? query.forUpdate() : query).executeTakeFirst();
  if (!found) throw new Problem('UNAUTHORIZED');
}

export async function createClub(
  { config: { clubCreators }, database }: Services,
  user: Tables['user'],
  { name, slug, isPublic }: Pick<ClubInfo, 'name' | 'slug' | 'isPublic'>,
): Promise<ClubInfo> {
  if (clubCreators && !clubCreators.includes(user.email)) throw new Problem('NOT_A_CLUB_CREATOR');
  return database.db.transaction().execute(async (db) => {
    await lockAccount({ db, type: database.type }, user.id);
    const made = await db
      .selectFrom('club')
      .select('id')
      .where('createdBy', '=', user.id)
      .execute();
    if (!clubCreators && made.length >= CLUB_LIMITS.clubsEach) throw new Problem('TOO_MANY_CLUBS');
    const created = { createdBy: user.id, createdAt: nowInSeconds() };
    const club = await db
      .insertInto('club')
      .values({ id: newId(), slug, name, isPublic: isPublic ? 1 : 0, ...created })
      .onConflict((conflict) => conflict.column('slug').doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!club) throw new Problem('SLUG_TAKEN');
    const ledger = new Ledger(db, club);
    const membership = await addMember(ledger, user, 'owner');
    const settings = appendEvents(NO_SETTINGS, [{ type: 'named', name }], ledger.now);
    await ledger.write([mergeRecord('club', settings)], membership.player);
    return infoOf({ club, membership });
  });
}
