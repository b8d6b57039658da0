import type { Context } from 'hono';
import { type Access, asMember, asVisitor } from '../clubs/access.ts';
import type { Services } from '../services.ts';
import type { Pass } from './feed.ts';
import { accessTopic } from './topics.ts';

/** For as long as this login is a member's. */
export function memberPass(services: Services, c: Context, { club }: Access): Pass {
  return {
    name: `member ${c.req.header('Cookie')}`,
    topic: accessTopic(club.id),
    holds: async () => (await asMember(services, c)).club.id === club.id,
  };
}

/** For somebody whom `asVisitor` has let in. */
export function visitorPass(services: Services, c: Context, access: Access): Pass {
  const { club, membership } = access;
  return {
    name: membership ? `visitor ${c.req.header('Cookie')}` : 'visitor',
    topic: accessTopic(club.id),
    async holds() {
      const { club: now } = await asVisitor(services, c);
      // One verdict serves every outsider, so it may not rest on this one's having joined since.
      return now.id === club.id && (membership !== undefined || now.isPublic === 1);
    },
  };
}
