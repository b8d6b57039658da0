import type { Setup } from './match.ts';

/** Stands in a side in place of a player's id. It has no record, so no club lists it. */
export const COMPUTER = 'computer';

export function isComputer({ sides }: Pick<Setup, 'sides'>, side: number | null): boolean {
  return side !== null && sides[side]?.[0] === COMPUTER;
}

/** The side that the computer plays, if it plays. */
export function computerSide(setup: Pick<Setup, 'sides'>): number | null {
  const side = setup.sides.findIndex((ids) => ids[0] === COMPUTER);
  return side < 0 ? null : side;
}
