import { compareText } from '../core/content.ts';
import type { MatchFormat } from '../core/match-format.ts';
import { placesBy } from '../core/places.ts';
import type { PersonOf } from '../core/player.ts';
import { claimsOn } from './claims.ts';
import { type CallSettings, isCalling } from './desk/calling.ts';
import { type Undrawn, undrawnIn } from './desk/undrawn.ts';
import { type Dispute, type Interpretation, resolveDisputes } from './disputes.ts';
import { type Draw, drawOf } from './draw.ts';
import { countedFixtures, isAnnulled } from './endings/annulling.ts';
import { entrantsIn, type Fixture, type FixtureMatch, isInBracket } from './fixture.ts';
import { hasGroupEnded } from './groups.ts';
import type { Picks } from './picks.ts';
import { resultFiller } from './results.ts';
import { roundToPair } from './round-to-pair.ts';
import { type Round, schedule } from './schedule.ts';
import { hasTwoStages, type TournamentSettings } from './settings.ts';
import { activeEntrants, type TournamentState, tournamentState } from './state.ts';
import { type EntrantTotals, emptyTotals, totalsByEntrant } from './totals.ts';
import type { Entrant, Tournament } from './tournament.ts';

/** What a tournament needs from outside its own log. */
export interface TournamentContext {
  /** Those that name it, and may count. */
  matches: readonly FixtureMatch[];
  /** Those that are marked void. */
  marked: readonly FixtureMatch[];
  /** Deleted ones. */
  removed: readonly FixtureMatch[];
  personOf: PersonOf;
  formatOf(options: unknown): MatchFormat;
}

export const TOURNAMENT_STATUSES = ['planned', 'running', 'finished'] as const;

export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export interface Placing {
  entrant: Entrant;
  /** From 1. Those who left a knockout in the same round share a place. */
  place: number;
  tally: EntrantTotals;
}

/** Everything that follows from a tournament's log and its matches. None of it is stored. */
export interface TournamentView extends TournamentState, Draw {
  log: Tournament;
  context: TournamentContext;
  status: TournamentStatus;
  fixtures: Fixture[];
  rounds: Round[];
  /** The round of Swiss or of a club night that is waiting to be paired. */
  nextRound: number | null;
  /** Every entrant, best first, as things stand. */
  ranking: Placing[];
  champion: Entrant | null;
  /** The matches that do not count: those that are marked void, and those that have no fixture. */
  voided: FixtureMatch[];
  disputes: Dispute[];
  /** The ids of those in `voided` that may yet count, when a dispute or a game has ended. */
  pending: ReadonlySet<string>;
  /** Late entries from two phones, for whom the draw has no room. */
  unseated: Entrant[];
  undrawn: Undrawn;
}

type OptionSettings = Pick<TournamentSettings, 'format' | 'options' | 'knockoutOptions'>;

/** The game's options for one match. */
export function optionsFor(settings: OptionSettings, fixture: Fixture): unknown {
  const own = hasTwoStages(settings.format) && isInBracket(fixture.stage);
  return (own ? settings.knockoutOptions : null) ?? settings.options;
}

export function formatFor(
  { settings, context }: { settings: OptionSettings; context: Pick<TournamentContext, 'formatOf'> },
  fixture: Fixture,
): MatchFormat {
  return context.formatOf(optionsFor(settings, fixture));
}

function rankingOf(
  plan: TournamentState,
  { leagues, knockout }: Draw,
  formatOf: (fixture: Fixture) => MatchFormat,
): Placing[] {
  const { entrants } = plan;
  const standings = leagues.flatMap((league) => league.standings);
  if (!knockout && standings.length > 0) {
    return standings.map((tally) => ({ entrant: tally.entrant, place: tally.place, tally }));
  }
  const fixtures = [...leagues, ...(knockout ? [knockout] : [])].flatMap((part) => part.fixtures);
  const tallies = totalsByEntrant(entrants, countedFixtures(plan, fixtures), formatOf);
  const groupPlaces = new Map(standings.map(({ entrant, place }) => [entrant, place]));
  // Whoever reached the knockout is ahead of all who did not, and an annulled side is last.
  const reached = entrants.map((entrant) =>
    isAnnulled(entrant)
      ? -entrants.length - 1
      : (knockout?.progress.get(entrant) ?? -(groupPlaces.get(entrant) ?? entrants.length)),
  );
  const places = placesBy(reached, (a, b) => b - a);
  return entrants
    .map((entrant, index) => ({
      entrant,
      place: places[index] ?? 0,
      tally: tallies.get(entrant) ?? emptyTotals(),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Without picks, nothing but their ids orders the matches that claim one fixture. */
export function readTournament(
  log: Tournament,
  { matches: all, marked, removed, personOf, formatOf }: TournamentContext,
  picks: Picks,
): Interpretation & { draw: Draw; fixtures: Fixture[] } {
  const plan = tournamentState(log, personOf, picks);
  const ranks = new Map(picks.matches.map((id, rank) => [id, rank]));
  const rank = ({ id }: FixtureMatch): number => ranks.get(id) ?? -1;
  const inOrder = (some: readonly FixtureMatch[]): FixtureMatch[] =>
    plan.started ? some.toSorted((a, b) => rank(b) - rank(a) || compareText(a.id, b.id)) : [];
  const matches = inOrder(all);
  const played = { matches, former: inOrder([...marked, ...removed]), personOf };
  const fitting = new Set<FixtureMatch>();
  // Going home from a club night loses nobody a game.
  const hasWalkovers = plan.settings.format !== 'clubNight';
  const fillResult = resultFiller(
    claimsOn(plan, matches, personOf),
    personOf,
    fitting,
    hasWalkovers,
  );
  const draw = drawOf(plan, played, fillResult, formatOf(plan.settings.options));
  const fixtures = ([] as Fixture[]).concat(
    ...draw.leagues.map((league) => league.fixtures),
    draw.knockout?.fixtures ?? [],
  );
  const counted = new Set<FixtureMatch>();
  for (const { match } of fixtures) if (match) counted.add(match);
  const passedOver = new Set([...fitting].filter((match) => !counted.has(match)));
  return { plan, draw, fixtures, counted, passedOver };
}

function unseatedIn(plan: TournamentState, { leagues, knockout }: Draw): Entrant[] {
  const late = activeEntrants(plan).filter(({ lateOrder }) => lateOrder > 0);
  if (!knockout || late.length === 0) return [];
  const seated = new Set([
    ...leagues.flatMap(({ standings }) => standings.map(({ entrant }) => entrant)),
    ...knockout.fixtures.flatMap(entrantsIn),
  ]);
  return late.filter((entrant) => !seated.has(entrant));
}

export function foldTournament(log: Tournament, context: TournamentContext): TournamentView {
  const matches = context.matches.toSorted((a, b) => compareText(a.id, b.id));
  const { reading, disputes, pending } = resolveDisputes(matches, (picks) =>
    readTournament(log, { ...context, matches }, picks),
  );
  const { plan, draw, fixtures, counted } = reading;
  const { settings, started, ended } = plan;
  const { knockout } = draw;
  const ranking = rankingOf(plan, draw, (fixture) => formatFor({ settings, context }, fixture));

  const allPlayed = started && fixtures.every(({ result }) => result !== null);
  const nextRound = allPlayed && !ended ? roundToPair(plan) : null;
  const finished = ended || (allPlayed && nextRound === null);
  const [first] = ranking;
  const leader = first && (first.tally.matchPoints || first.tally.points) ? first.entrant : null;
  return {
    ...plan,
    ...draw,
    log,
    context,
    status: finished ? 'finished' : started ? 'running' : 'planned',
    fixtures,
    rounds: schedule(fixtures, plan),
    nextRound,
    ranking,
    champion: finished ? (knockout ? knockout.champion : leader) : null,
    voided: [...context.matches.filter((match) => !counted.has(match)), ...context.marked],
    disputes,
    pending,
    unseated: unseatedIn(plan, draw),
    undrawn: undrawnIn(plan),
  };
}

export function fixtureById({ fixtures }: TournamentView, id: string): Fixture | undefined {
  return fixtures.find((fixture) => fixture.id === id);
}

/** Those that can be played now, in playing order or, where matches are called, by court. */
export function dueFixtures({
  rounds,
  settings,
}: {
  rounds: Round[];
  settings: CallSettings;
}): Fixture[] {
  const all = rounds.flatMap(({ fixtures }) => fixtures.filter(({ due }) => due));
  return isCalling(settings) ? all.sort((a, b) => a.court - b.court) : all;
}

/** Whether all that is left to play is in a bracket. */
export function isInKnockout({
  knockout,
  leagues,
}: Pick<TournamentView, 'leagues'> & { knockout: object | null }): boolean {
  return knockout !== null && leagues.every(hasGroupEnded);
}
