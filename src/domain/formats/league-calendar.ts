import type { Seconds } from '../core/record.ts';
import { entrantsIn, type Fixture } from '../tournaments/fixture.ts';
import { leagueRounds } from '../tournaments/match-days.ts';
import type { ShownTournament } from '../tournaments/shown.ts';
import type { Calendar, CalendarEntry } from './calendar-file.ts';

export interface LeagueCalendarOptions {
  /** An entrant's id, for their matches only. */
  entrant?: string;
  now: Seconds;
  wordsFor(fixture: Fixture): Pick<CalendarEntry, 'title' | 'details'>;
}

/** By who meets, and for which time: neither a new date nor a new draw changes that. */
function entryIds({ id, fixtures }: ShownTournament): Map<Fixture, string> {
  const meetings = new Map<string, number>();
  const inDrawnOrder = fixtures.toSorted((a, b) => a.drawnRound - b.drawnRound);
  return new Map(
    inDrawnOrder.map((fixture) => {
      const pair = entrantsIn(fixture)
        .map((entrant) => entrant.id)
        .sort()
        .join('-');
      const meeting = (meetings.get(pair) ?? 0) + 1;
      meetings.set(pair, meeting);
      return [fixture, `${id}-${pair}-${meeting}@fifty`];
    }),
  );
}

/** One entry for each match. One that will not be played is there as cancelled, to clear its place. */
export function leagueCalendar(
  view: ShownTournament,
  { entrant, now, wordsFor }: LeagueCalendarOptions,
): Calendar {
  const ids = entryIds(view);
  const entries = leagueRounds(view).flatMap(({ date, time, fixtures }) =>
    fixtures
      .filter((fixture) => !entrant || entrantsIn(fixture).some(({ id }) => id === entrant))
      .map((fixture) => ({
        ...wordsFor(fixture),
        id: ids.get(fixture) ?? '',
        date,
        time: fixture.time ?? time,
        isCancelled: fixture.result ? fixture.result.by !== 'play' : view.ended,
      })),
  );
  // A later file has the higher revision, whichever phone made it.
  const revision = Math.max(0, now - view.createdAt);
  return { name: view.settings.name, entries, madeAt: now, revision };
}
