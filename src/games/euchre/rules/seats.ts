/** From 0, clockwise. Partners face each other, so 0 and 2 are Odds: seats 1 and 3 to the players. */
export const SEATS = [0, 1, 2, 3] as const;

export function pairAt(seat: number): number {
  return seat % 2;
}

/** Which of its pair's two players sits in a seat. */
export function partnerAt(seat: number): number {
  return Math.floor(seat / 2);
}

export function seatAfter(seat: number): number {
  return (seat + 1) % SEATS.length;
}

/** Odds and Evens; null unless there is one player for each seat. */
export function pairsOf<Player>(bySeat: readonly Player[]): Player[][] | null {
  if (bySeat.length !== SEATS.length) return null;
  return [0, 1].map((pair) => bySeat.filter((_, seat) => pairAt(seat) === pair));
}
