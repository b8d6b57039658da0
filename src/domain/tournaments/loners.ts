// A loner is a hand that one of a pair wins alone. Only some games and options count them.
import { sum, sumBy } from 'es-toolkit';
import type { Outcome } from '../core/match.ts';
import type { MatchFormat } from '../core/match-format.ts';
import type { PersonOf } from '../core/player.ts';
import type { Fixture, FixtureMatch } from './fixture.ts';
import type { Entrant } from './tournament.ts';

/** An entrant's seats on a side of a match. A substitute has the seat of whoever they replace. */
function seatsOf({ lineups }: Entrant, side: readonly string[], personOf: PersonOf): number[] {
  const people = side.map(personOf);
  const seats = lineups.map((lineup) => lineup.map((id) => people.indexOf(personOf(id))));
  return seats.find((found) => !found.includes(-1)) ?? [];
}

/** For each player of the fixture, their seat on their side of a match. `order` is its `orientation`. */
function seatsIn(
  fixture: Fixture,
  sides: readonly (readonly string[])[],
  order: readonly number[],
  personOf: PersonOf,
): number[][] {
  return fixture.sides.map(({ entrants }, side) =>
    (entrants ?? []).flatMap((one) => seatsOf(one, sides[order[side] ?? 0] ?? [], personOf)),
  );
}

/** A match's loners, for the fixture's sides and their players in the fixture's order. */
export function lonersByFixture(
  fixture: Fixture,
  { sides, loners }: Pick<FixtureMatch, 'sides' | 'loners'>,
  order: readonly number[],
  personOf: PersonOf,
): number[][] {
  return seatsIn(fixture, sides, order, personOf).map((seats, side) =>
    seats.map((seat) => loners?.[order[side] ?? 0]?.[seat] ?? 0),
  );
}

/** The other way: loners that were typed for a fixture, for a match that seats its players otherwise. */
export function lonersByMatch(
  fixture: Fixture,
  typed: readonly number[][],
  sides: readonly string[][],
  order: readonly number[],
  personOf: PersonOf,
): number[][] {
  const seats = seatsIn(fixture, sides, order, personOf);
  return sides.map((players, inMatch) => {
    const side = order.indexOf(inMatch);
    return players.map((_, seat) => typed[side]?.[seats[side]?.indexOf(seat) ?? 0] ?? 0);
  });
}

/** The loners that one of a side's entrants made in a fixture. */
export function lonersOf({ sides, result }: Fixture, side: number, entrant: Entrant): number {
  const counts = result?.loners?.[side];
  if (!counts) return 0;
  const seats = (sides[side]?.entrants ?? []).flatMap((one) => one.players.map(() => one));
  return sumBy(counts, (count, seat) => (seats[seat] === entrant ? count : 0));
}

/** The side that has more loners than its score allows, if any. */
export function sideWithTooManyLoners(
  { scores, loners = [] }: Outcome,
  { lonerScore = 0 }: Pick<MatchFormat, 'lonerScore'>,
): number | null {
  const side = loners.findIndex((counts, at) => lonerScore * sum(counts) > (scores[at] ?? 0));
  return side < 0 ? null : side;
}
