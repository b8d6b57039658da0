import { ok, refuse } from '../core/result.ts';
import type { TournamentDecision } from './decision.ts';
import { entrantsIn, type Fixture, isBye, isInBracket } from './fixture.ts';
import { BOUNDS } from './settings.ts';
import type { Booking } from './tournament.ts';
import { fixtureById, type TournamentView } from './view.ts';

function feeds(earlier: Fixture, { sides }: Fixture): boolean {
  return sides.some(({ source }) => {
    if (source?.from === 'groups') return !isInBracket(earlier.stage);
    if (source?.from !== 'group')
      return source && 'fixture' in source && source.fixture === earlier.id;
    return !isInBracket(earlier.stage) && earlier.stage.group === source.group;
  });
}

/** The matches that this one depends on, and those that depend on it, however far off. */
function chainOf(
  { fixtures }: TournamentView,
  fixture: Fixture,
): Record<'before' | 'after', Fixture[]> {
  const follow = (isNext: (from: Fixture, to: Fixture) => boolean): Fixture[] => {
    const found = new Set([fixture]);
    for (const from of found) for (const to of fixtures) if (isNext(from, to)) found.add(to);
    return [...found].filter((other) => other !== fixture && !isBye(other));
  };
  return { before: follow((from, to) => feeds(to, from)), after: follow(feeds) };
}

export interface TimeClash {
  fixture: Fixture;
  /** Whether that match has to be played before or after the one that is moved. */
  comes: 'before' | 'after';
}

/** A match that a time would put out of order. A time has no date, so it may still be meant. */
export function timeClash(view: TournamentView, fixture: Fixture, time: string): TimeClash | null {
  const { before, after } = chainOf(view, fixture);
  const earlier = before.find((other) => !other.result && other.time !== null && other.time > time);
  if (earlier) return { fixture: earlier, comes: 'before' };
  const later = after.find((other) => other.time !== null && other.time < time);
  return later ? { fixture: later, comes: 'after' } : null;
}

/** Every round there is, and one more at the end for matches that are put off. */
export function lastRoundToMoveTo({ rounds }: TournamentView): number {
  return (rounds.at(-1)?.number ?? 0) + 1;
}

/** An entrant may get two matches in a round, one after the other, but never two at one time. */
export function moveFixture(
  view: TournamentView,
  id: string,
  booking: Booking,
): TournamentDecision {
  const fixture = fixtureById(view, id);
  if (!fixture || isBye(fixture)) return refuse('gone');
  const { round, court, time } = booking;
  const courts = view.settings.courts ?? BOUNDS.courts.max;
  const isCourt = court === null || (court >= 1 && court <= courts);
  if (round < 1 || round > lastRoundToMoveTo(view) || !isCourt) return refuse('noSuchPlace');

  const others = view.fixtures.filter((other) => other !== fixture && !isBye(other));
  const { before, after } = chainOf(view, fixture);
  if (before.some((other) => other.round > round)) return refuse('beforeFeeder');
  if (after.some((other) => other.round < round)) return refuse('afterNext');

  const entrants = entrantsIn(fixture);
  const meanwhile = others.filter((other) => time !== null && other.time === time && !other.result);
  const sharesEntrant = (other: Fixture): boolean =>
    [...before, ...after].includes(other) ||
    entrantsIn(other).some((one) => entrants.includes(one));
  if (meanwhile.some(sharesEntrant)) return refuse('entrantBooked');
  const isTaken = meanwhile.length >= courts || meanwhile.some((other) => other.court === court);
  if (isTaken) return refuse('courtBooked');
  return ok([{ type: 'moved', fixture: id, round, court, time }]);
}
