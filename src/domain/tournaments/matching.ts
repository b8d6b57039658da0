import blossom from 'edmonds-blossom-fixed';

export type Pair = [number, number];

/**
 * Pairs off as many of `count` positions as possible, at the least total cost. `costOf` is asked
 * with the lower position first, and gives a whole number, or null for two that cannot be paired.
 */
export function cheapestPairs(
  count: number,
  costOf: (a: number, b: number) => number | null,
): Pair[] {
  const edges: [number, number, number][] = [];
  let dearest = 0;
  for (let a = 0; a < count; a += 1) {
    for (let b = a + 1; b < count; b += 1) {
      const cost = costOf(a, b);
      if (cost === null) continue;
      edges.push([a, b, cost]);
      dearest = Math.max(dearest, cost);
    }
  }
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, a): Pair[] => (mate > a ? [[a, mate]] : []));
}

export function pairOff<Item>(
  items: readonly Item[],
  costOf: (a: Item, b: Item) => number,
): Item[][] {
  const pairs = cheapestPairs(items.length, (a, b) => costOf(items[a] as Item, items[b] as Item));
  return pairs.map((pair) => pair.map((position) => items[position] as Item));
}

/** Counts how often two entrants have been together, in whichever order they are named. */
export class MeetingCounts {
  readonly #counts = new Map<string, Map<string, number>>();

  count(a: string, b: string): number {
    return this.#counts.get(a)?.get(b) ?? 0;
  }

  add(a: string, b: string): void {
    const count = this.count(a, b) + 1;
    this.#counts.set(a, (this.#counts.get(a) ?? new Map()).set(b, count));
    this.#counts.set(b, (this.#counts.get(b) ?? new Map()).set(a, count));
  }
}
