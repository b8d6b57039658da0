// A season's table from the places that its events gave.
import { countBy, difference, meanBy, range, sumBy } from 'es-toolkit';
import type { Club, Member } from '../club/club.ts';
import type { Season, SeasonPoints } from '../club/season.ts';
import { isAnnulled } from '../tournaments/endings/annulling.ts';
import { entrantsIn, type Fixture } from '../tournaments/fixture.ts';
import { leagueRounds } from '../tournaments/match-days.ts';
import type { Entrant } from '../tournaments/tournament.ts';
import type { TournamentView } from '../tournaments/view.ts';
import { scorerOf } from './scorers.ts';
import { type EventResult, inRankOrder, type SeasonRow, type UnrankedRow } from './table.ts';

/**
 * The day by which an event belongs to a season. A league's is its middle match day, so that it
 * counts once, in the season that holds most of it.
 */
function eventDay(view: TournamentView): string {
  const rounds = leagueRounds(view).filter(
    ({ fixtures }) => !view.ended || fixtures.some(({ match }) => match?.finished),
  );
  return rounds[Math.floor(rounds.length / 2)]?.date ?? view.settings.date;
}

export function isHeldIn({ from, to }: Season, view: TournamentView): boolean {
  const day = eventDay(view);
  return day >= from && day <= to;
}

/** A club night counts as it stands, since people often go home without ending it. */
export function givesPlaces({ status, settings }: TournamentView): boolean {
  return status === 'finished' || (status === 'running' && settings.format === 'clubNight');
}

/** The points of each of `sharing` entrants in one place, who fill that place and the next ones. */
function pointsFor(
  { places, takingPart }: Pick<SeasonPoints, 'places' | 'takingPart'>,
  place: number,
  sharing: number,
): number {
  return meanBy(range(sharing), (step) => places[place - 1 + step] ?? takingPart);
}

/** It was decided on the court. */
const isPlayed = ({ result }: Fixture): boolean => result?.by === 'play';

function playedBy({ fixtures }: TournamentView, entrant: Entrant): Fixture[] {
  return fixtures.filter((one) => isPlayed(one) && entrantsIn(one).includes(entrant));
}

function hasOnlyWins({ fixtures }: TournamentView, entrant: Entrant): boolean {
  const decided = fixtures.filter((one) => one.result && entrantsIn(one).includes(entrant));
  const isWon = ({ sides, result }: Fixture): boolean =>
    Boolean(sides[result?.winner ?? -1]?.entrants?.includes(entrant));
  return decided.length > 0 && decided.every(isWon);
}

/** The ranking's rows of those who played, or were given every match that they would have played. */
function whoTookPart(view: TournamentView): TournamentView['ranking'] {
  const played = new Set(view.fixtures.filter(isPlayed).flatMap(entrantsIn));
  return view.ranking.filter(
    ({ entrant }) =>
      !isAnnulled(entrant) &&
      (played.has(entrant) || (!entrant.withdrawal && hasOnlyWins(view, entrant))),
  );
}

/** Its players, and those who played for it and were replaced. */
function playersOf(view: TournamentView, entrant: Entrant): string[] {
  const { personOf } = view.context;
  const hasPlayed = (id: string): boolean =>
    playedBy(view, entrant).some(({ match }) =>
      match?.sides.flat().map(personOf).includes(personOf(id)),
    );
  const replaced = difference(entrant.lineups.flat(), entrant.players);
  return [...entrant.players, ...replaced.filter(hasPlayed)];
}

function resultsIn(
  club: Club,
  view: TournamentView,
  points: SeasonPoints,
): [Member, EventResult][] {
  // An event that was ended before any result has a ranking, but only by seed.
  if (!view.fixtures.some(({ match }) => match?.finished)) return [];
  const placed = whoTookPart(view);
  const sharing = countBy(placed, ({ place }) => place);
  const results = new Map<Member, EventResult>();
  for (const { entrant, place } of placed) {
    const share = pointsFor(points, place, sharing[place] ?? 1);
    for (const id of playersOf(view, entrant)) {
      const member = scorerOf(club, id);
      // Somebody who was in two entrants keeps the better place.
      if (member && !results.has(member))
        results.set(member, { event: view.id, place, points: share, counts: true });
    }
  }
  return [...results];
}

function rowOf(member: Member, all: EventResult[], best: number | null): UnrankedRow {
  const counted = all.toSorted((a, b) => b.points - a.points).slice(0, best ?? Infinity);
  return {
    member,
    points: sumBy(counted, ({ points }) => points),
    played: all.length,
    won: all.filter(({ place }) => place === 1).length,
    drawn: 0,
    results: all.map((result) => ({ ...result, counts: counted.includes(result) })),
  };
}

/** More first places, then more second places, and so on, in all of their events. */
function byPlaces(a: UnrankedRow, b: UnrankedRow): number {
  const placesOf = ({ results }: UnrankedRow): number[] =>
    results.map(({ place }) => place).sort((x, y) => x - y);
  const [first, second] = [placesOf(a), placesOf(b)];
  const differing = first.findIndex((place, at) => place !== second[at]);
  if (differing < 0) return second.length - first.length;
  return (first[differing] ?? 0) < (second[differing] ?? Infinity) ? -1 : 1;
}

/** `events` all give places, and are in the order of their days. */
export function rowsFromEvents(
  club: Club,
  events: readonly TournamentView[],
  points: SeasonPoints,
): SeasonRow[] {
  const results = new Map<Member, EventResult[]>();
  for (const [member, result] of events.flatMap((view) => resultsIn(club, view, points))) {
    results.set(member, [...(results.get(member) ?? []), result]);
  }
  return inRankOrder(
    [...results].map(([member, all]) => rowOf(member, all, points.best)),
    byPlaces,
  );
}
