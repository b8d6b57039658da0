import type { PersonOf } from '../core/player.ts';
import type { Claims } from './claims.ts';
import {
  type BothSides,
  type Fixture,
  type FixtureMatch,
  type FixtureResult,
  needsWinner,
  type SideNumber,
} from './fixture.ts';
import type { Entrant } from './tournament.ts';

/** Fills in a fixture's match and result, and gives the fixture back. */
export type FillResult = (fixture: Fixture) => Fixture;

function isSide(
  players: readonly string[],
  entrants: readonly Entrant[],
  personOf: PersonOf,
): boolean {
  const people = players.map(personOf);
  const size = people.length / entrants.length;
  return entrants.every(({ lineups }) =>
    lineups.some(
      (lineup) => lineup.length === size && lineup.every((id) => people.includes(personOf(id))),
    ),
  );
}

/** For each side of the fixture, its number in the match. Null when the sides differ. */
export function orientation(
  { sides }: Pick<FixtureMatch, 'sides'>,
  fixture: Fixture,
  personOf: PersonOf,
): BothSides<SideNumber> | null {
  const [home, away] = [fixture.sides[0].entrants, fixture.sides[1].entrants];
  const [first = [], second = []] = sides;
  if (sides.length !== 2 || !home?.length || !away?.length) return null;
  if (isSide(first, home, personOf) && isSide(second, away, personOf)) return [0, 1];
  return isSide(second, home, personOf) && isSide(first, away, personOf) ? [1, 0] : null;
}

function unplayed(by: FixtureResult['by'], [home, away]: BothSides<boolean>): FixtureResult {
  return { by, winner: home === away ? null : home ? 0 : 1, sets: [] };
}

export function resultOf(
  match: Pick<FixtureMatch, 'places' | 'scores' | 'sets' | 'forfeiting'>,
  [home, away]: BothSides<SideNumber>,
): FixtureResult {
  const { places, scores, sets, forfeiting } = match;
  if (forfeiting.length > 0) {
    return unplayed('forfeit', [!forfeiting.includes(home), !forfeiting.includes(away)]);
  }
  const lead = (places[away] ?? 0) - (places[home] ?? 0);
  const played = sets.length > 0 || scores.length === 0 ? sets : [scores];
  return {
    by: 'play',
    winner: lead === 0 ? null : lead > 0 ? 0 : 1,
    sets: played.map((set) => [set[home] ?? 0, set[away] ?? 0]),
  };
}

/** When the first of them withdrew; infinite while all are here. */
function leftAt(entrants: readonly Entrant[]): number {
  return entrants.reduce(
    (first, one) => Math.min(first, one.withdrawal?.position ?? first),
    Infinity,
  );
}

/** Of several matches for one fixture, the first that decides it counts. All are added to `fitting`. */
export function resultFiller(
  claims: Claims,
  personOf: PersonOf,
  fitting: Set<FixtureMatch>,
): FillResult {
  return (fixture) => {
    const [home, away] = [fixture.sides[0].entrants, fixture.sides[1].entrants];
    if (!home || !away) return fixture;
    if (home.length === 0 || away.length === 0) {
      fixture.result = unplayed('bye', [home.length > 0, away.length > 0]);
      return fixture;
    }

    let undecided: FixtureMatch | null = null;
    for (const match of claims(fixture)) {
      const order = orientation(match, fixture, personOf);
      if (!order || (match.meeting ?? fixture.meeting) !== fixture.meeting) continue;
      fitting.add(match);
      const result = match.finished ? resultOf(match, order) : null;
      const isDraw = result?.by === 'play' && result.winner === null;
      if (result && !(isDraw && needsWinner(fixture))) {
        if (!fixture.result) Object.assign(fixture, { match, result });
      } else if (!undecided || (undecided.finished && !match.finished)) {
        undecided = match;
      }
    }
    if (fixture.result) return fixture;

    // The side that left first loses, so that leaving never takes back a walkover already won.
    const [homeLeft, awayLeft] = [leftAt(home), leftAt(away)];
    if (Math.min(homeLeft, awayLeft) === Infinity) fixture.match = undecided;
    else fixture.result = unplayed('walkover', [homeLeft > awayLeft, awayLeft > homeLeft]);
    return fixture;
  };
}
