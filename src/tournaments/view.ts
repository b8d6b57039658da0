import type { MatchFormat } from '../core/match-format.ts';
import { placesBy } from '../core/places.ts';
import { type Draw, drawOf } from './draw.ts';
import { type Fixture, type FixtureMatch, needsWinner } from './fixture.ts';
import { hasEnded } from './groups.ts';
import { activeEntrants, type Entrant, type Plan, planOf } from './plan.ts';
import { publishedRounds } from './published.ts';
import { type PersonOf, settler } from './results.ts';
import { type Round, schedule } from './schedule.ts';
import { roundCount, type Settings } from './settings.ts';
import { blankTally, type Tally, tallyUp } from './tally.ts';
import type { Tournament } from './tournament.ts';

/** What a tournament needs from outside its own log. */
export interface Surroundings {
  /** Those that name it, without deleted, abandoned and contested ones. */
  matches: readonly FixtureMatch[];
  personOf: PersonOf;
  formatOf(options: unknown): MatchFormat;
}

export const STATUSES = ['planned', 'running', 'finished'] as const;

export type Status = (typeof STATUSES)[number];

export interface Placing {
  entrant: Entrant;
  /** From 1. Those who left a knockout in the same round share a place. */
  place: number;
  tally: Tally;
}

/** Everything that follows from a tournament's log and its matches. None of it is stored. */
export interface TournamentView extends Plan, Draw {
  log: Tournament;
  surroundings: Surroundings;
  status: Status;
  fixtures: Fixture[];
  rounds: Round[];
  /** The Swiss round that is waiting to be paired. */
  nextRound: number | null;
  /** Every entrant, best first, as things stand. */
  ranking: Placing[];
  champion: Entrant | null;
  /** Matches whose sides are not those of their fixture, or that a later match has replaced. */
  voided: FixtureMatch[];
}

/** The game's options for one match. */
export function optionsFor(settings: Settings, fixture: Fixture): unknown {
  const own = settings.format === 'groups' && needsWinner(fixture);
  return (own ? settings.knockoutOptions : null) ?? settings.options;
}

export function formatFor(
  { settings, surroundings }: Pick<TournamentView, 'settings' | 'surroundings'>,
  fixture: Fixture,
): MatchFormat {
  return surroundings.formatOf(optionsFor(settings, fixture));
}

function rankingOf(
  { entrants }: Plan,
  { leagues, knockout }: Draw,
  formatOf: (fixture: Fixture) => MatchFormat,
): Placing[] {
  const standings = leagues.flatMap((league) => league.standings);
  if (!knockout && standings.length > 0) {
    return standings.map((tally) => ({ entrant: tally.entrant, place: tally.place, tally }));
  }
  const fixtures = [...leagues, ...(knockout ? [knockout] : [])].flatMap((part) => part.fixtures);
  const tallies = tallyUp(entrants, fixtures, formatOf);
  const groupPlaces = new Map(standings.map(({ entrant, place }) => [entrant, place]));
  // Whoever reached the knockout is ahead of all who did not.
  const reached = entrants.map(
    (entrant) => knockout?.progress.get(entrant) ?? -(groupPlaces.get(entrant) ?? 1),
  );
  const places = placesBy(reached, (a, b) => b - a);
  return entrants
    .map((entrant, index) => ({
      entrant,
      place: places[index] ?? 0,
      tally: tallies.get(entrant) ?? blankTally(),
    }))
    .sort((a, b) => a.place - b.place);
}

function roundToPair(plan: Plan): number | null {
  if (plan.settings.format !== 'swiss' || activeEntrants(plan).length < 2) return null;
  const next = (publishedRounds(plan).at(-1)?.round ?? 0) + 1;
  return next <= roundCount(plan.settings, plan.field) ? next : null;
}

export function foldTournament(log: Tournament, surroundings: Surroundings): TournamentView {
  const plan = planOf(log);
  const { settings, started, ended } = plan;
  const { matches, personOf, formatOf } = surroundings;
  const draw = drawOf(plan, settler(started ? matches : [], personOf), formatOf(settings.options));
  const { leagues, knockout } = draw;
  const fixtures = ([] as Fixture[]).concat(
    ...leagues.map((league) => league.fixtures),
    knockout?.fixtures ?? [],
  );
  const ranking = rankingOf(plan, draw, (fixture) =>
    formatFor({ settings, surroundings }, fixture),
  );

  const allPlayed = started && fixtures.every(({ result }) => result !== null);
  const nextRound = allPlayed && !ended ? roundToPair(plan) : null;
  const finished = ended || (allPlayed && nextRound === null);
  const leader = ranking[0]?.tally.matchPoints ? ranking[0].entrant : null;
  const counted = new Set(fixtures.filter(({ match }) => match).map(({ match }) => match));
  return {
    ...plan,
    ...draw,
    log,
    surroundings,
    status: finished ? 'finished' : started ? 'running' : 'planned',
    fixtures,
    rounds: schedule(fixtures, plan),
    nextRound,
    ranking,
    champion: finished ? (knockout ? knockout.champion : leader) : null,
    voided: matches.filter((match) => !counted.has(match)),
  };
}

export function fixtureById({ fixtures }: TournamentView, id: string): Fixture | undefined {
  return fixtures.find((fixture) => fixture.id === id);
}

/** Those that can be played now, in playing order. */
export function dueFixtures({ rounds }: TournamentView): Fixture[] {
  return rounds.flatMap(({ fixtures }) => fixtures.filter(({ due }) => due));
}

/** Whether all that is left to play is in a bracket. */
export function isInKnockout({ knockout, leagues }: TournamentView): boolean {
  return knockout !== null && leagues.every(hasEnded);
}
