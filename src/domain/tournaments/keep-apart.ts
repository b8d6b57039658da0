import { range } from 'es-toolkit';
import { bracketSize, seedOrder } from './bracket.ts';

/** Somebody who comes into a bracket from a group. */
export interface Qualifier {
  group: number;
  /** In that group. */
  place: number;
  hasBye: boolean;
}

/** Meeting a round sooner outweighs this many pairs who meet later. */
const SOONER = 64;

/** Enough for any field of 64, and a few milliseconds when it is all used. */
const MOST_TRIES = 30_000;

type MaySwap = (a: Qualifier, b: Qualifier) => boolean;

/** Equal places swap first, so that group winners stay spread over the bracket. */
const SWAPS: MaySwap[] = [
  (a, b) => a.hasBye === b.hasBye && a.place === b.place,
  (a, b) => a.hasBye === b.hasBye,
];

/**
 * Swaps seeds until two from one group meet as late as they can. Nobody gains or loses a bye.
 * Stored matches depend on what this gives, so it must never change.
 */
export function keptApart<Seeded extends Qualifier>(bySeed: readonly Seeded[]): Seeded[] {
  const seeded = [...bySeed];
  const size = bracketSize(seeded.length);
  const order = seedOrder(size);
  const seeds = range(seeded.length);
  const at = (seed: number): Seeded => seeded[seed] as Seeded;
  // The matches that a seed can reach before the final. The final is 1, and 2n and 2n + 1 feed n.
  const paths = seeds.map((seed) =>
    range(1, Math.log2(size)).map((round) => (size + order.indexOf(seed)) >> round),
  );
  const reaching = new Int16Array(size * (1 + Math.max(0, ...seeded.map(({ group }) => group))));
  const mates = (seed: number, match: number): number =>
    reaching[at(seed).group * size + match] ?? 0;

  /** Takes a seed out of the counts or puts it in, and gives what that does to the cost. */
  const count = (seed: number, step: 1 | -1): number => {
    let cost = 0;
    for (const match of paths[seed] ?? []) {
      const before = mates(seed, match);
      reaching[at(seed).group * size + match] = before + step;
      cost = cost * SOONER + (step > 0 ? before : 1 - before);
    }
    return cost;
  };
  const swap = (a: number, b: number): number => {
    const saved = count(a, -1) + count(b, -1);
    [seeded[a], seeded[b]] = [at(b), at(a)];
    return saved + count(a, 1) + count(b, 1);
  };
  /** Whether its group has at least two fewer in another part of the bracket that is as large. */
  const isCrowded = (seed: number): boolean =>
    (paths[seed] ?? []).some((match) => {
      const [first, here] = [2 ** (31 - Math.clz32(match)), mates(seed, match)];
      return here > 1 && range(first, 2 * first).some((other) => mates(seed, other) < here - 1);
    });

  let tries = 0;
  /** With `detours`, a swap that gains nothing stands if the next one then gains more. */
  const improve = (a: number, maySwap: MaySwap, detours: number, owed = 0): boolean =>
    isCrowded(a) &&
    seeds.some((b) => {
      const { group } = at(b);
      if (tries > MOST_TRIES || group === at(a).group || !maySwap(at(a), at(b))) return false;
      tries += 1;
      const cost = owed + swap(a, b);
      const goesOn = (mate: number): boolean =>
        at(mate).group === group && improve(mate, maySwap, detours - 1, cost);
      if (cost < 0 || (detours > 0 && seeds.some(goesOn))) return true;
      swap(a, b);
      return false;
    });

  for (const seed of seeds) count(seed, 1);
  const lowestFirst = seeds.toReversed();
  const pass = (maySwap: MaySwap, detours: number): boolean =>
    lowestFirst.filter((seed) => improve(seed, maySwap, detours)).length > 0;
  for (const maySwap of SWAPS) {
    tries = 0;
    while (pass(maySwap, 0) || pass(maySwap, 1));
  }
  return seeded;
}
