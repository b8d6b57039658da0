import type { Outcome } from '../../../core/match.ts';
import { placesBy } from '../../../core/places.ts';
import type { MolkkyState, SideState } from './state.ts';

/** Sides still in come first, by score; then those that went out, the later the better. */
function compareSides(a: SideState, b: SideState): number {
  if (a.outOrder === null && b.outOrder === null) return b.score - a.score;
  return (b.outOrder ?? Infinity) - (a.outOrder ?? Infinity);
}

/** The winner needs no rule of its own: it has the top score, or is the only side still in. */
export function outcome({ sides }: MolkkyState): Outcome {
  return { places: placesBy(sides, compareSides), scores: sides.map(({ score }) => score) };
}
