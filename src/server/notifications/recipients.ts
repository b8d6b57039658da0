import type { Kysely } from 'kysely';
import type { ClubRole } from '../../domain/core/club-api.ts';
import {
  type Channel,
  channelFor,
  type NotificationKind,
} from '../../domain/records/sync/notifications.ts';
import type { ClubRow } from '../clubs/access.ts';
import type { Tables } from '../database/tables.ts';

export interface Recipient {
  userId: string;
  role: ClubRole;
  player: string;
  timeZone: string;
  channelFor(kind: NotificationKind): Channel;
}

/** The club's members, or one of them. Nobody who has left or was removed. */
export async function readRecipients(
  db: Kysely<Tables>,
  club: ClubRow,
  only?: string,
): Promise<Recipient[]> {
  const rows = await db
    .selectFrom('member')
    .select(['userId', 'role', 'player', 'timeZone', 'channels'])
    .where('clubId', '=', club.id)
    .$if(only !== undefined, (all) => all.where('userId', '=', only ?? ''))
    .execute();
  const defaults = JSON.parse(club.defaultChannels);
  return rows.flatMap(({ role, channels, ...member }) => {
    const chosen = { choices: JSON.parse(channels), defaults };
    return role ? { ...member, role, channelFor: (kind) => channelFor(chosen, kind) } : [];
  });
}
