export const PIN_COUNT = 12;

/** The opening formation, nearest row first. */
export const FORMATION: readonly (readonly number[])[] = [
  [1, 2],
  [3, 10, 4],
  [5, 11, 12, 6],
  [7, 9, 8],
];

/** One pin scores its number; several score their count. */
export function pointsFor(fallen: readonly number[]): number {
  return fallen.length === 1 ? (fallen[0] ?? 0) : fallen.length;
}
