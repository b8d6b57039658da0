import { type Fixture, type FixtureMatch, needsWinner } from './fixture.ts';
import { orientation, resultOf } from './results.ts';
import type { TournamentView } from './view.ts';

/**
 * The void matches of this fixture's two sides, and those removed from it, while it has none. Those
 * that they played at another fixture are given only if they played none at this one.
 */
export function restorable(view: TournamentView, fixture: Fixture): FixtureMatch[] {
  const { removed, personOf } = view.context;
  if (fixture.match || !view.started) return [];
  const voided = view.voided.filter(({ id }) => !view.pending.has(id));
  const isOwn = (match: FixtureMatch): boolean => match.fixture === fixture.id;
  const fits = (match: FixtureMatch): boolean => {
    const order = orientation(match, fixture, personOf);
    if (!order) return false;
    // A walkover is not put aside for a game that is not over.
    if (!match.finished) return fixture.result === null;
    const { by, winner } = resultOf(match, order);
    return !(by === 'play' && winner === null && needsWinner(fixture));
  };
  const theirs = voided.filter(fits);
  return [
    ...(theirs.some(isOwn) ? theirs.filter(isOwn) : theirs),
    ...removed.filter(isOwn).filter(fits),
  ];
}
