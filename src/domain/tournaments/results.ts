import { placesBy, soleWinner } from '../core/places.ts';
import type { PersonOf } from '../core/player.ts';
import type { Claims } from './claims.ts';
import {
  type AllSides,
  type Fixture,
  type FixtureMatch,
  type FixtureResult,
  type FixtureSlot,
  needsWinner,
} from './fixture.ts';
import { lonersByFixture } from './loners.ts';
import type { Entrant } from './tournament.ts';

/** Fills in a fixture's match and result, and gives the fixture back. */
export type FillResult = (fixture: Fixture) => Fixture;

const NOBODY: FixtureSlot = { entrants: [] };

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
  fixture: { sides: readonly FixtureSlot[] },
  personOf: PersonOf,
): number[] | null {
  if (sides.length !== fixture.sides.length) return null;
  const order: number[] = [];
  for (const { entrants } of fixture.sides) {
    if (!entrants?.length) return null;
    const side = sides.findIndex(
      (players, one) => !order.includes(one) && isSide(players, entrants, personOf),
    );
    if (side < 0) return null;
    order.push(side);
  }
  return order;
}

function unplayed(by: FixtureResult['by'], stays: readonly boolean[]): FixtureResult {
  const places = stays.map((is) => (is ? 1 : stays.length));
  return { by, winner: soleWinner(places), sets: [], ...(stays.length > 2 && { places }) };
}

/** `order` is the match's `orientation`. */
export function resultOf(
  match: Pick<FixtureMatch, 'places' | 'scores' | 'sets' | 'forfeiting'>,
  order: readonly number[] | null,
): FixtureResult {
  const { scores, sets, forfeiting } = match;
  const sides = order ?? [...match.places.keys()];
  if (forfeiting.length > 0) {
    return unplayed(
      'forfeit',
      sides.map((side) => !forfeiting.includes(side)),
    );
  }
  const places = placesBy(sides, (a, b) => (match.places[a] ?? 0) - (match.places[b] ?? 0));
  const played = sets.length > 0 || scores.length === 0 ? sets : [scores];
  return {
    by: 'play',
    winner: soleWinner(places),
    sets: played.map((set) => sides.map((side) => set[side] ?? 0)),
    ...(sides.length > 2 && { places }),
  };
}

/** When the first of them withdrew; infinite while all are here. */
function leftAt(entrants: readonly Entrant[]): number {
  return entrants.reduce(
    (first, one) => Math.min(first, one.withdrawal?.position ?? first),
    Infinity,
  );
}

/**
 * A heat goes on without those who have left, unless one of its matches has them. It keeps two
 * sides at least, so that the last one there gets a walkover.
 */
function sidesOfHeat(
  fixture: Fixture,
  claims: Claims,
  personOf: PersonOf,
  fitting: Set<FixtureMatch>,
): AllSides<FixtureSlot> {
  const leftOf = ({ entrants }: FixtureSlot): number => leftAt(entrants ?? []);
  const filled = fixture.sides.filter(({ entrants }) => entrants?.length !== 0);
  const playedBy = (match: FixtureMatch): FixtureSlot[] =>
    filled.filter(
      (slot) =>
        leftOf(slot) === Infinity ||
        match.sides.some((players) => isSide(players, slot.entrants ?? [], personOf)),
    );
  const possible = claims(fixture).filter((match) =>
    orientation(match, { sides: playedBy(match) }, personOf),
  );
  // Two phones can differ on who had left. The match that gives way is then disputed, and not void.
  for (const match of possible) fitting.add(match);
  const [played] = possible;
  const lastTwo = filled
    .toSorted((a, b) => Number(leftOf(b) > leftOf(a)) - Number(leftOf(a) > leftOf(b)))
    .slice(0, 2);
  const here = filled.filter((slot) => leftOf(slot) === Infinity || lastTwo.includes(slot));
  const [first = NOBODY, second = NOBODY, ...more] = played ? playedBy(played) : here;
  return [first, second, ...more];
}

/** Of several matches for one fixture, the first that decides it counts. All are added to `fitting`. */
export function resultFiller(
  claims: Claims,
  personOf: PersonOf,
  fitting: Set<FixtureMatch>,
  hasWalkovers: boolean,
): FillResult {
  return (fixture) => {
    if (fixture.sides.some(({ entrants }) => !entrants)) return fixture;
    if (fixture.sides.length > 2) fixture.sides = sidesOfHeat(fixture, claims, personOf, fitting);
    const sides = fixture.sides.map(({ entrants }) => entrants ?? []);
    if (sides.some(({ length }) => length === 0)) {
      fixture.result = unplayed(
        'bye',
        sides.map(({ length }) => length > 0),
      );
      return fixture;
    }

    let undecided: FixtureMatch | null = null;
    for (const match of claims(fixture)) {
      const order = orientation(match, fixture, personOf);
      if (!order || (match.meeting ?? fixture.meeting) !== fixture.meeting) continue;
      fitting.add(match);
      const result = match.finished ? resultOf(match, order) : null;
      if (result?.by === 'play' && match.loners)
        result.loners = lonersByFixture(fixture, match, order, personOf);
      const isDraw = result?.by === 'play' && result.winner === null;
      if (result && !(isDraw && needsWinner(fixture))) {
        if (!fixture.result) Object.assign(fixture, { match, result });
      } else if (!undecided || (undecided.finished && !match.finished)) {
        undecided = match;
      }
    }
    if (fixture.result) return fixture;

    // The side that left first loses, so that leaving never takes back a walkover already won.
    const left = sides.map(leftAt);
    const first = Math.min(...left);
    if (!hasWalkovers || first === Infinity || sides.length > 2) fixture.match = undecided;
    else
      fixture.result = unplayed(
        'walkover',
        left.map((at) => at > first),
      );
    return fixture;
  };
}
