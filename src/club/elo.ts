const SCALE = 400;

/** What each side gains or loses, given the sides' ratings and their places. */
export function eloChanges(
  ratings: readonly number[],
  places: readonly number[],
  k: number,
): number[] {
  const share = k / (ratings.length - 1);
  const changes = ratings.map(() => 0);
  for (let side = 1; side < ratings.length; side += 1) {
    for (let other = 0; other < side; other += 1) {
      const expected = 1 / (1 + 10 ** (((ratings[other] ?? 0) - (ratings[side] ?? 0)) / SCALE));
      const got = (Math.sign((places[other] ?? 0) - (places[side] ?? 0)) + 1) / 2;
      const change = share * (got - expected);
      changes[side] = (changes[side] ?? 0) + change;
      changes[other] = (changes[other] ?? 0) - change;
    }
  }
  return changes;
}
