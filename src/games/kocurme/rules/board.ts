/** Wells 0 to 5 are the first side's pits and 6 its store; 7 to 12 and 13 are the second's. */
export type Wells = number[] | Uint8Array;

export const WELL_COUNT = 14;
export const PITS_A_SIDE = 6;
export const STONE_COUNT = 48;

const ROW = PITS_A_SIDE + 1;

export const OPENING: readonly number[] = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];

export function ownerOf(well: number): number {
  return well < ROW ? 0 : 1;
}

export function firstPitOf(side: number): number {
  return side * ROW;
}

export function storeOf(side: number): number {
  return side * ROW + PITS_A_SIDE;
}

export function isStore(well: number): boolean {
  return well % ROW === PITS_A_SIDE;
}

export function facing(pit: number): number {
  return 2 * PITS_A_SIDE - pit;
}

export function pitsOf(side: number): number[] {
  return Array.from({ length: PITS_A_SIDE }, (_, place) => firstPitOf(side) + place);
}

export function stonesIn(wells: Readonly<Wells>, well: number): number {
  return wells[well] ?? 0;
}

export function stonesInRow(wells: Readonly<Wells>, side: number): number {
  let stones = 0;
  for (let pit = firstPitOf(side); pit < storeOf(side); pit++) stones += stonesIn(wells, pit);
  return stones;
}
