/** 10 ** (gap / 400) is exp(gap * this), which is several times quicker to work out. */
const PER_POINT = Math.LN10 / 400;

/**
 * What each side gains or loses, given the sides' ratings and their places. A caller that
 * rates thousands of matches can hand in a list to be filled, and so make no garbage.
 */
export function eloChanges(
  ratings: readonly number[],
  places: readonly number[],
  k: number,
  changes: number[] = [],
): number[] {
  const share = k / (ratings.length - 1);
  for (let side = 0; side < ratings.length; side += 1) {
    const rating = ratings[side] ?? 0;
    const place = places[side] ?? 0;
    let sum = 0;
    for (let other = 0; other < side; other += 1) {
      const expected = 1 / (1 + Math.exp(((ratings[other] ?? 0) - rating) * PER_POINT));
      const got = (Math.sign((places[other] ?? 0) - place) + 1) / 2;
      const change = share * (got - expected);
      sum += change;
      changes[other] = (changes[other] ?? 0) - change;
    }
    changes[side] = sum;
  }
  return changes;
}
