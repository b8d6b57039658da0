import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { CLUB_ROLES, isAtLeast, type ListedMember, mayRemove } from '../../domain/core/club-api.ts';
import { idSchema } from '../../domain/core/schemas.ts';
import { bodyOf } from '../accounts/input.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';
import type { Ledger } from '../sync/ledger.ts';
import { asMember } from './access.ts';
import { planClaim } from './claims.ts';
import {
  type CurrentMember,
  changeClub,
  findMember,
  keepAnOwner,
  updateMember,
} from './members.ts';
import { idIn } from './params.ts';

const DONE = { status: true };

/** Outside the club they could not turn their partnerships off again. */
const GONE = { role: null, claim: null, showsPartners: 0 } as const;

async function namedMember(ledger: Ledger, c: Context): Promise<CurrentMember> {
  const member = await findMember(ledger, 'player', idIn(c, 'player'));
  if (!member?.role) throw new Problem('NOT_FOUND');
  return { ...member, role: member.role };
}

export function memberRoutes(services: Services): Hono {
  const routes = new Hono();

  routes.get('/:slug/members', async (c) => {
    const { club, membership } = await asMember(services, c);
    const rows = await services.database.db
      .selectFrom('member')
      .innerJoin('user', 'user.id', 'member.userId')
      .select(['player', 'name', 'role', 'email', 'claim', 'showsPartners', 'hidesPresence'])
      .where('clubId', '=', club.id)
      .orderBy('joinedAt')
      .orderBy('player')
      .execute();
    const members = rows.flatMap(
      ({ player, name, role, email, claim, showsPartners, hidesPresence }): ListedMember[] => {
        if (!role) return [];
        const isOwn = player === membership.player;
        const details = (isOwn || isAtLeast(membership.role, 'organiser')) && {
          email,
          claim: claim ?? undefined,
        };
        return [
          {
            player,
            name,
            role,
            ...details,
            ...(isOwn && {
              showsPartners: showsPartners === 1,
              hidesPresence: hidesPresence === 1,
            }),
          },
        ];
      },
    );
    return c.json({ members });
  });

  routes.post('/:slug/members/:player/role', async (c) => {
    await changeClub(services, c, 'owner', async (ledger) => {
      const { role } = await bodyOf(c, { role: v.picklist(CLUB_ROLES) });
      const member = await namedMember(ledger, c);
      if (role !== 'owner') await keepAnOwner(ledger, member);
      await updateMember(ledger, member, { role });
    });
    return c.json(DONE);
  });

  routes.post('/:slug/members/:player/remove', async (c) => {
    await changeClub(services, c, 'organiser', async (ledger, actor) => {
      const member = await namedMember(ledger, c);
      if (!mayRemove(actor.role, member.role)) throw new Problem('FORBIDDEN');
      await keepAnOwner(ledger, member);
      await updateMember(ledger, member, { ...GONE, removedAtMs: Date.now() });
      // They may have kept the links that they issued.
      const invitations = ledger.db.deleteFrom('invitation').where('clubId', '=', ledger.club.id);
      await invitations.where('issuedBy', '=', member.player).execute();
      const links = ledger.db.deleteFrom('watchLink').where('clubId', '=', ledger.club.id);
      await links.where('userId', '=', member.userId).execute();
    });
    return c.json(DONE);
  });

  // The answer names the claim that was seen, since the member may have changed it meanwhile.
  routes.post('/:slug/members/:player/claim', async (c) => {
    await changeClub(services, c, 'organiser', async (ledger, actor) => {
      const { claim, isConfirmed } = await bodyOf(c, { claim: idSchema, isConfirmed: v.boolean() });
      const member = await namedMember(ledger, c);
      if (member.claim !== claim) throw new Problem('NOT_FOUND');
      if (isConfirmed) await ledger.write(await planClaim(ledger, member, claim), actor.player);
      await updateMember(ledger, member, { claim: null });
    });
    return c.json(DONE);
  });

  routes.post('/:slug/me/claim', async (c) => {
    await changeClub(services, c, 'member', async (ledger, own) => {
      const { claim } = await bodyOf(c, { claim: v.nullable(idSchema) });
      const merges = claim ? await planClaim(ledger, own, claim) : [];
      const waits = merges.length > 0 && !isAtLeast(own.role, 'organiser');
      if (!waits) await ledger.write(merges, own.player);
      await updateMember(ledger, own, { claim: waits ? claim : null });
    });
    return c.json(DONE);
  });

  routes.post('/:slug/me/partners', async (c) => {
    await changeClub(services, c, 'member', async (ledger, own) => {
      const { showsPartners } = await bodyOf(c, { showsPartners: v.boolean() });
      await updateMember(ledger, own, { showsPartners: showsPartners ? 1 : 0 });
    });
    return c.json(DONE);
  });

  routes.post('/:slug/me/leave', async (c) => {
    await changeClub(services, c, 'member', async (ledger, own) => {
      await keepAnOwner(ledger, own);
      await updateMember(ledger, own, GONE);
    });
    return c.json(DONE);
  });

  return routes;
}
