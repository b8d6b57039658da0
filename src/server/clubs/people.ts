// Which of a club's player records are one person.
import type { Kysely } from 'kysely';
import { type Player, withMergeTargets } from '../../domain/core/player.ts';
import type { Tables } from '../database/tables.ts';
import { recordIn } from '../sync/rows.ts';

export type Players = ReadonlyMap<string, Player>;

export async function readPlayers(db: Kysely<Tables>, clubId: string): Promise<Players> {
  const rows = await db
    .selectFrom('record')
    .select(['id', 'body'])
    .where('clubId', '=', clubId)
    .where('kind', '=', 'player')
    .execute();
  return new Map(rows.map(({ id, body }) => [id, recordIn({ kind: 'player', body })]));
}

/** A player and all who were merged into them, directly or through others. */
export function withMerged(players: Players, id: string): string[] {
  return [...players.keys()].filter((one) =>
    withMergeTargets(players, [one]).some((target) => target.id === id),
  );
}

/** The rows of the matches that name any of these players, in any version. */
export function matchesOf(db: Kysely<Tables>, clubId: string, ids: readonly string[]) {
  return db
    .selectFrom('record')
    .where('clubId', '=', clubId)
    .where('kind', '=', 'match')
    .where(({ or, eb }) => or(ids.map((id) => eb('body', 'like', `%"${id}"%`))));
}
