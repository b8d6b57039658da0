import type { Context } from 'hono';
import type { Selectable } from 'kysely';
import {
  type ClubInfo,
  type ClubRole,
  isAtLeast,
  type Membership,
} from '../../domain/core/club-api.ts';
import { findSession } from '../accounts/checks.ts';
import type { Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import type { Services } from '../services.ts';

export type ClubRow = Selectable<Tables['club']>;

export interface Access {
  club: ClubRow;
  membership?: Membership;
}

async function lookUp(
  services: Services,
  c: Context,
): Promise<Partial<Access> & { account?: string }> {
  const account = (await findSession(services, c))?.user.id;
  const slug = c.req.param('slug') ?? '';
  // PostgreSQL fails on some characters, such as NUL.
  if (!/^[a-z0-9-]+$/.test(slug)) return { account };
  const found = await services.database.db
    .selectFrom('club')
    .leftJoin('member', (join) =>
      join.onRef('member.clubId', '=', 'club.id').on('member.userId', '=', account ?? ''),
    )
    .selectAll('club')
    .select(['member.role', 'member.player'])
    .where('slug', '=', slug)
    .executeTakeFirst();
  if (!found) return { account };
  const { role, player, ...club } = found;
  const membership = account && role && player ? { account, role, player } : undefined;
  return { account, club, membership };
}

/** The club of the route's `:slug`. To an outsider a private one is one that does not exist. */
export async function asVisitor(services: Services, c: Context): Promise<Access> {
  const { club, membership } = await lookUp(services, c);
  if (!club || !(membership || club.isPublic)) throw new Problem('NOT_FOUND');
  return { club, membership };
}

/** The same, for somebody who has at least this role in it. */
export async function asMember(
  services: Services,
  c: Context,
  lowest: ClubRole = 'member',
): Promise<Required<Access>> {
  const { account, club, membership } = await lookUp(services, c);
  if (!account) throw new Problem('UNAUTHORIZED');
  if (!club || !(membership || club.isPublic)) throw new Problem('NOT_FOUND');
  if (!membership || !isAtLeast(membership.role, lowest)) throw new Problem('FORBIDDEN');
  return { club, membership };
}

export function infoOf({ club: { id, slug, name, isPublic }, membership }: Access): ClubInfo {
  return { id, slug, name, isPublic: isPublic === 1, membership };
}
