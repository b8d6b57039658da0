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

/** Mölkkout's line, nearest pin first (clause 7). */
export const MOLKKOUT_LINE: readonly number[] = [6, 4, 12, 10, 8];

/** Whether one throw at the line can score this: a pin's number, a count of several, or nothing. */
export function isMolkkoutScore(points: number): boolean {
  return MOLKKOUT_LINE.includes(points) || (points !== 1 && points <= MOLKKOUT_LINE.length);
}
