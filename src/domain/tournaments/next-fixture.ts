import { compareText } from '../core/content.ts';
import { entrantsIn, type Fixture, isLive } from './fixture.ts';
import type { ClubWithTournaments } from './in-club.ts';
import { isLeague, roundsLeft } from './match-days.ts';
import type { TournamentView } from './view.ts';

export interface NextFixture {
  view: TournamentView;
  fixture: Fixture;
  /** For a league's match that is not today's: the day that it was or will be due. */
  otherDay?: string;
}

/**
 * A match of this player's that is due and not begun. One whose court is free comes first. With
 * nothing to play today, it is their next in a league, or else one that they have to catch up.
 */
export function nextFixtureOf(
  { tournaments, memberOf }: ClubWithTournaments,
  player: string,
  today: string,
): NextFixture | undefined {
  const own = new Set(memberOf.get(player)?.records.map(({ id }) => id));
  const isOwn = (fixture: Fixture): boolean =>
    entrantsIn(fixture).some(({ players }) => players.some((id) => own.has(id)));
  const nextIn = (view: TournamentView): NextFixture[] => {
    if (!isLeague(view.settings)) {
      return view.fixtures
        .filter((fixture) => fixture.due && !isLive(fixture) && isOwn(fixture))
        .map((fixture) => ({ view, fixture }));
    }
    const left = roundsLeft(view).flatMap(({ date, fixtures }) =>
      fixtures
        .filter(isOwn)
        .map((fixture) => ({ view, fixture, ...(date !== today && { otherDay: date }) })),
    );
    return left.some(({ fixture }) => isLive(fixture)) ? [] : left;
  };
  const all = [...tournaments.values()]
    .filter(({ status, deleted, archived }) => status === 'running' && !deleted && !archived)
    .sort((a, b) => b.createdAt - a.createdAt)
    .flatMap(nextIn);
  const due = all.filter(({ otherDay }) => !otherDay);
  const byDay = all.toSorted((a, b) => compareText(a.otherDay ?? '', b.otherDay ?? ''));
  const coming = byDay.find(({ otherDay = '' }) => otherDay > today);
  return due.find(({ fixture }) => !fixture.queued) ?? due[0] ?? coming ?? byDay[0];
}
