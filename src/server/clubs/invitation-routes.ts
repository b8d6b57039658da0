// A token travels in bodies only, since paths are logged.
import { type Context, Hono } from 'hono';
import type { Kysely, Selectable } from 'kysely';
import * as v from 'valibot';
import { CLUB_LIMITS, type ListedInvitation, type Membership } from '../../domain/core/club-api.ts';
import { sessionOf } from '../accounts/checks.ts';
import { bodyOf } from '../accounts/input.ts';
import { countAttempt, sha256 } from '../database/counters.ts';
import { nowInSeconds, type Tables } from '../database/tables.ts';
import { visitorOf } from '../guards.ts';
import { newId, newToken } from '../ids.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import { inClub, type Ledger } from '../sync/ledger.ts';
import { asMember, infoOf } from './access.ts';
import { INVITATION_USES } from './limits.ts';
import { addMember, changeClub, findMember, updateMember } from './members.ts';
import { idIn } from './params.ts';

type Invitation = Selectable<Tables['invitation']>;

function openInvitations(
  db: Kysely<Tables>,
  column: 'clubId' | 'tokenHash',
  value: string,
): Promise<Invitation[]> {
  return db
    .selectFrom('invitation')
    .selectAll()
    .where(column, '=', value)
    .where('endsAt', '>', nowInSeconds())
    .orderBy('issuedAtMs', 'desc')
    .execute();
}

async function findInvitation(db: Kysely<Tables>, tokenHash: string): Promise<Invitation> {
  const [invitation] = await openInvitations(db, 'tokenHash', tokenHash);
  if (!invitation) throw new Problem('INVALID_INVITATION');
  return invitation;
}

async function sentInvitation({ config, database }: Services, c: Context): Promise<Invitation> {
  await countAttempt(database, INVITATION_USES, visitorOf(c, config));
  const { token } = await bodyOf(c, { token: v.string() });
  return findInvitation(database.db, sha256(token));
}

/** Somebody who is a member already stays what they are. */
async function join(ledger: Ledger, user: Tables['user'], tokenHash: string): Promise<Membership> {
  // It may have been withdrawn while the lock was awaited.
  const { issuedAtMs } = await findInvitation(ledger.db, tokenHash);
  const known = await findMember(ledger, 'userId', user.id);
  if (!known) return addMember(ledger, user, 'member');
  if (!known.role) {
    if (Number(issuedAtMs) < Number(known.removedAtMs)) throw new Problem('INVALID_INVITATION');
    await updateMember(ledger, known, { role: 'member' });
  }
  return { account: user.id, role: known.role ?? 'member', player: known.player };
}

export function invitationRoutes(services: Services): Hono {
  const { database } = services;
  const routes = new Hono();

  routes.get('/clubs/:slug/invitations', async (c) => {
    const { club } = await asMember(services, c, 'organiser');
    const invitations = (await openInvitations(database.db, 'clubId', club.id)).map(
      ({ id, issuedBy, endsAt }): ListedInvitation => ({ id, issuedBy, endsAt: Number(endsAt) }),
    );
    return c.json({ invitations });
  });

  routes.post('/clubs/:slug/invitations', async (c) => {
    const [id, token] = [newId(), newToken()];
    await changeClub(services, c, 'organiser', async ({ db, club, now }, { player }) => {
      const open = await openInvitations(db, 'clubId', club.id);
      if (open.length >= CLUB_LIMITS.openInvitations) throw new Problem('TOO_MANY_INVITATIONS');
      const endsAt = now + CLUB_LIMITS.invitationDays * 24 * 3_600;
      const issued = { issuedBy: player, issuedAtMs: Date.now() };
      await db
        .insertInto('invitation')
        .values({ id, clubId: club.id, tokenHash: sha256(token), endsAt, ...issued })
        .execute();
    });
    return c.json({ id, token });
  });

  routes.post('/clubs/:slug/invitations/:id/revoke', async (c) => {
    await changeClub(services, c, 'organiser', ({ db, club }) =>
      db
        .deleteFrom('invitation')
        .where('clubId', '=', club.id)
        .where('id', '=', idIn(c, 'id'))
        .execute(),
    );
    return c.json({ status: true });
  });

  routes.post('/invitations/preview', async (c) => {
    const { clubId } = await sentInvitation(services, c);
    const club = await database.db
      .selectFrom('club')
      .select('name')
      .where('id', '=', clubId)
      .executeTakeFirst();
    if (!club) throw new Problem('INVALID_INVITATION');
    return c.json(club);
  });

  routes.post('/invitations/join', async (c) => {
    const { user } = await sessionOf(services, c);
    const { clubId, tokenHash } = await sentInvitation(services, c);
    const info = await inClub(database, clubId, async (ledger) =>
      infoOf({ club: ledger.club, membership: await join(ledger, user, tokenHash) }),
    );
    return c.json(info);
  });

  return routes;
}
