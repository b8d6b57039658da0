import type { MatchSummary } from '../../domain/club/summary.ts';
import { type Fixture, isLive } from '../../domain/tournaments/fixture.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import type { Database } from '../database/tables.ts';

export interface LiveGame {
  fixture: Fixture;
  summary: MatchSummary;
  /** When it was last written, on the server's clock. */
  heardAt: number;
}

/** Read each time, since a throw leaves the club's snapshot standing. */
export async function liveGames(
  { db }: Database,
  clubId: string,
  view: TournamentView,
): Promise<LiveGame[]> {
  const fixtures = new Map(view.fixtures.filter(isLive).map((one) => [one.match?.id ?? '', one]));
  if (fixtures.size === 0) return [];
  const rows = await db
    .selectFrom('record')
    .select(['id', 'summary', 'heardAt'])
    .where((row) => row.and({ clubId, kind: 'match' }))
    .where('id', 'in', [...fixtures.keys()])
    .execute();
  return rows.map(({ id, summary, heardAt }) => ({
    fixture: fixtures.get(id) as Fixture,
    summary: JSON.parse(summary ?? '') as MatchSummary,
    heardAt: Number(heardAt),
  }));
}
