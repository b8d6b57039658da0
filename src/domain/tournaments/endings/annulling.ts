// A side that has withdrawn can have its results annulled: they leave the table, and stay rated.
import { placesBy, soleWinner } from '../../core/places.ts';
import {
  type AllSides,
  entrantsIn,
  type Fixture,
  type FixtureSlot,
  isBye,
  mapSides,
  placeOf,
} from '../fixture.ts';
import { isKnockout, isPaired, roundCount, type TournamentSettings } from '../settings.ts';
import type { TournamentState } from '../state.ts';
import type { Entrant } from '../tournament.ts';

export function isAnnulled({ withdrawal }: Entrant): boolean {
  return withdrawal?.annulled === true;
}

/**
 * What becomes of the others' results against the side. `dropped` where everybody meets it. In
 * Swiss that would leave its opponents a round short, so they get a `bye`. Where a match has partners
 * or more sides, the others' results are `kept`. Null in a knockout, which has no table.
 */
export function annullingEffect({
  format,
}: Pick<TournamentSettings, 'format'>): 'dropped' | 'bye' | 'kept' | null {
  if (isKnockout(format)) return null;
  return format === 'swiss' ? 'bye' : isPaired(format) ? 'kept' : 'dropped';
}

/** Whether a table's match has a result that counts for none of its sides. */
export function isAnnulledMatch(
  settings: Pick<TournamentSettings, 'format'>,
  fixture: Fixture,
): boolean {
  if (fixture.stage.kind !== 'table' || !fixture.result) return false;
  return annullingEffect(settings) !== 'kept' && entrantsIn(fixture).some(isAnnulled);
}

/** A heat as it would have ended with only these sides in it. */
function amongSides(fixture: Fixture, sides: readonly number[]): Fixture {
  const { result } = fixture;
  if (result?.by !== 'play' || sides.length < 2 || sides.length === fixture.sides.length)
    return fixture;
  const places = placesBy(sides, (a, b) => placeOf(result, a) - placeOf(result, b));
  const sets = result.sets.map((set) => sides.map((side) => set[side] ?? 0));
  return {
    ...fixture,
    sides: sides.map((side) => fixture.sides[side]) as AllSides<FixtureSlot>,
    result: { ...result, winner: soleWinner(places), places, sets },
  };
}

/** The fixtures as they count in a table. A play-off only orders a tie, and adds to no total. */
export function countedFixtures(
  { settings, entrants }: Pick<TournamentState, 'settings' | 'entrants'>,
  fixtures: readonly Fixture[],
): Fixture[] {
  const regular = fixtures.filter(({ stage }) => stage.kind !== 'playOff');
  if (!entrants.some(isAnnulled)) return regular;
  const effect = annullingEffect(settings);
  return regular.flatMap((fixture): Fixture | [] => {
    const { stage, result } = fixture;
    if (stage.kind !== 'table' || !result || !entrantsIn(fixture).some(isAnnulled)) return fixture;
    const sides = mapSides(fixture.sides, (slot) => ({
      entrants: (slot.entrants ?? []).filter((one) => !isAnnulled(one)),
    }));
    const left = [...sides.keys()].filter((side) => sides[side]?.entrants?.length);
    if (effect === 'dropped' || left.length === 0) return [];
    if (settings.format === 'heats' && left.length === 1 && result.by === 'play') {
      const places = [...sides.keys()].map((side) => (side === left[0] ? 1 : 2));
      return { ...fixture, result: { ...result, winner: soleWinner(places), places } };
    }
    if (effect === 'kept') return amongSides(fixture, left);
    return { ...fixture, sides, result: { by: 'bye', winner: left[0] ?? null, sets: [] } };
  });
}

export interface Participation {
  played: number;
  /** All that the table would have given it to play. */
  matches: number;
}

export function participationOf(
  view: TournamentState & { fixtures: readonly Fixture[] },
  entrant: Entrant,
): Participation {
  const { settings, field, pairings, fixtures } = view;
  const own = fixtures.filter(
    (one) => one.stage.kind === 'table' && !isBye(one) && entrantsIn(one).includes(entrant),
  );
  const toPair = settings.format === 'swiss' ? roundCount(settings, field) - pairings.length : 0;
  return {
    played: own.filter(({ result }) => result?.by === 'play').length,
    matches: own.length + Math.max(0, toPair),
  };
}

/** Our own rule: annulling is preselected for a side that played fewer than half of its matches. */
export function suggestsAnnulling({ played, matches }: Participation): boolean {
  return 2 * played < matches;
}
