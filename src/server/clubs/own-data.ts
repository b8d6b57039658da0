import type { Kysely } from 'kysely';
import { inPlayOrder } from '../../domain/club/summary.ts';
import { personOf, playerName } from '../../domain/core/player.ts';
import type { Tables } from '../database/tables.ts';
import { listNotifications } from '../notifications/inbox.ts';
import { matchesOf, readPlayers, sideWith, wholePerson } from './people.ts';

const timeOf = (seconds: number | string): string => new Date(Number(seconds) * 1000).toISOString();

/** What each club holds about an account, also one that they have left. It names nobody else. */
export async function ownClubData(db: Kysely<Tables>, account: string): Promise<object[]> {
  const rows = await db
    .selectFrom('member')
    .innerJoin('club', 'club.id', 'member.clubId')
    .select([
      'clubId',
      'name',
      'slug',
      'role',
      'player',
      'claim',
      'showsPartners',
      'hidesPresence',
      'joinedAt',
    ])
    .select(['channels', 'language', 'timeZone'])
    .where('userId', '=', account)
    .orderBy('slug')
    .execute();
  const clubs: object[] = [];
  for (const {
    clubId,
    player,
    showsPartners,
    hidesPresence,
    joinedAt,
    channels,
    ...club
  } of rows) {
    const players = await readPlayers(db, clubId);
    const [ids, person] = [wholePerson(players, player), personOf(players, player)];
    const results = (await matchesOf(db, clubId, ids)).sort(inPlayOrder).map((match) => {
      const { id, game, playedAt, standing, places, scores } = match;
      const side = sideWith(match, ids);
      return {
        id,
        game,
        playedAt: timeOf(playedAt),
        standing,
        place: places[side],
        score: scores[side],
      };
    });
    const notifications = await listNotifications(db, clubId, account, 'all');
    clubs.push({
      ...club,
      joinedAt: timeOf(joinedAt),
      showsPartners: showsPartners === 1,
      hidesPresence: hidesPresence === 1,
      player: {
        name: person && playerName(person),
        records: ids.flatMap((id) => players.get(id) ?? []),
      },
      results,
      channels: JSON.parse(channels),
      notifications: notifications.map(({ at, isRead, about }) => ({
        at: timeOf(at),
        isRead,
        ...about,
      })),
    });
  }
  return clubs;
}
