import { entrantsIn, type Fixture, isLive } from './fixture.ts';
import type { ClubWithTournaments } from './in-club.ts';
import type { TournamentView } from './view.ts';

/** A match of this player's that is due and not begun. One whose court is free comes first. */
export function nextFixtureOf(
  { tournaments, memberOf }: ClubWithTournaments,
  player: string,
): { view: TournamentView; fixture: Fixture } | undefined {
  const own = new Set(memberOf.get(player)?.records.map(({ id }) => id));
  const isOwn = (fixture: Fixture): boolean =>
    entrantsIn(fixture).some(({ players }) => players.some((id) => own.has(id)));
  const due = [...tournaments.values()]
    .filter(({ status, deleted, archived }) => status === 'running' && !deleted && !archived)
    .sort((a, b) => b.createdAt - a.createdAt)
    .flatMap((view) =>
      view.fixtures
        .filter((fixture) => fixture.due && !isLive(fixture) && isOwn(fixture))
        .map((fixture) => ({ view, fixture })),
    );
  return due.find(({ fixture }) => !fixture.queued) ?? due[0];
}
