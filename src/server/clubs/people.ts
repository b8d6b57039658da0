// Which of a club's player records are one person, and where that person appears.
import type { Kysely } from 'kysely';
import { exists, type MatchSummary } from '../../domain/club/summary.ts';
import { type Player, personOf, withMergeTargets } from '../../domain/core/player.ts';
import type { Tables } from '../database/tables.ts';
import { type RecordRow, recordIn } from '../sync/rows.ts';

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
  const leadsHere = (other: string): boolean =>
    other !== id && withMergeTargets(players, [other]).some((target) => target.id === id);
  return [id, ...[...players.keys()].filter(leadsHere)];
}

/** Also those whom this player was merged into. */
export function wholePerson(players: Players, id: string): string[] {
  return withMerged(players, personOf(players, id)?.id ?? id);
}

/** The records of any kind that have one of these ids in them. */
export function recordsNaming(
  db: Kysely<Tables>,
  clubId: string,
  ids: readonly string[],
): Promise<Pick<RecordRow, 'kind' | 'body' | 'summary'>[]> {
  return db
    .selectFrom('record')
    .select(['kind', 'body', 'summary'])
    .where('clubId', '=', clubId)
    .where(({ or, eb }) => or(ids.map((id) => eb('body', 'like', `%"${id}"%`))))
    .execute();
}

/** -1 if none of these players is in the match. */
export function sideWith({ sides }: MatchSummary, ids: readonly string[]): number {
  return sides.findIndex((side) => side.some((id) => ids.includes(id)));
}

export async function matchesOf(
  db: Kysely<Tables>,
  clubId: string,
  ids: readonly string[],
): Promise<MatchSummary[]> {
  return (await recordsNaming(db, clubId, ids))
    .flatMap(({ summary }) => (summary ? (JSON.parse(summary) as MatchSummary) : []))
    .filter((match) => exists(match) && sideWith(match, ids) >= 0);
}
