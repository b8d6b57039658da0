/** Places from 1, where `compare` is negative for the better item. Ties share: 1, 2, 2, 4. */
export function placesBy<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): number[] {
  return items.map((item) => 1 + items.filter((other) => compare(other, item) < 0).length);
}

/** Side numbers from first place to last. */
export function byPlace(places: readonly number[]): number[] {
  return places.map((_, side) => side).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}

/** The one side in first place; null for a draw. */
export function soleWinner(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first >= 0 && first === places.lastIndexOf(1) ? first : null;
}
