import type { MatchFormat } from '../core/match-format.ts';
import { doubleElimination, singleElimination } from './bracket.ts';
import { tableOf } from './endings/table.ts';
import { settleTies, type Tie } from './endings/ties.ts';
import type { Fixture } from './fixture.ts';
import { knockoutAfterGroups } from './group-knockout.ts';
import { finalsOfHeats } from './heats/finals.ts';
import { type Knockout, playKnockout, withSeats } from './knockout.ts';
import { type PlayedResults, seatBracket, seatGroups } from './late-seats.ts';
import { attendees } from './night/rounds.ts';
import { publishedFixtures } from './published.ts';
import type { FillResult } from './results.ts';
import { roundRobin } from './round-robin.ts';
import { fieldProblem } from './settings.ts';
import { playsThirdPlace, withSideBrackets } from './side-brackets.ts';
import type { Standing } from './standings.ts';
import type { TournamentState } from './state.ts';
import type { Entrant } from './tournament.ts';

/** The whole field, or one group. */
export interface League {
  /** Its own, and then those of its play-offs. */
  fixtures: Fixture[];
  standings: Standing[];
  ties: Tie[];
}

/** Who meets whom, and how they stand. It follows from the seeds and the results alone. */
export interface Draw {
  leagues: League[];
  knockout: Knockout | null;
}

export function drawOf(
  plan: TournamentState,
  played: PlayedResults,
  fillResult: FillResult,
  format: MatchFormat,
): Draw {
  const { settings, entrants, field } = plan;
  const league = (members: readonly Entrant[], drawn: readonly Fixture[]): League => {
    const fixtures = drawn.map(fillResult);
    const standings = tableOf(plan, members, fixtures, format);
    return settleTies({ fixtures, standings }, plan, fillResult, format);
  };
  if (!plan.started && fieldProblem(settings, field)) return { leagues: [], knockout: null };

  switch (settings.format) {
    case 'roundRobin':
      return {
        leagues: [league(entrants, roundRobin(entrants, settings.legs, null))],
        knockout: null,
      };
    case 'swiss':
    case 'rotating':
      return { leagues: [league(entrants, publishedFixtures(plan))], knockout: null };
    case 'clubNight': {
      const drawn = publishedFixtures(plan);
      return { leagues: [league(attendees(entrants, drawn), drawn)], knockout: null };
    }
    case 'heats': {
      const table = league(entrants, publishedFixtures(plan));
      return { leagues: [table], knockout: finalsOfHeats(plan, table, fillResult) };
    }
    case 'singleElimination': {
      const nodes = singleElimination(field, playsThirdPlace(settings));
      const [fed, seats] = withSeats(nodes, seatBracket(plan, played));
      const all = withSideBrackets(fed, seats, settings);
      return { leagues: [], knockout: playKnockout(all, seats, fillResult, 0) };
    }
    case 'doubleElimination': {
      const [fed, seats] = withSeats(doubleElimination(field), seatBracket(plan, played));
      return { leagues: [], knockout: playKnockout(fed, seats, fillResult, 0) };
    }
    case 'groups': {
      const leagues = seatGroups(plan, played).map((members, group) =>
        league(members, roundRobin(members, settings.legs, group)),
      );
      // Settings changed on two phones can add up to more places than there are entrants.
      const advance = Math.min(settings.advance, Math.ceil(entrants.length / leagues.length));
      const knockout = knockoutAfterGroups(leagues, { ...settings, advance }, fillResult);
      return { leagues, knockout };
    }
  }
}
