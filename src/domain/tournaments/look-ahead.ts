import type { Pair } from './matching.ts';

/** Enough for nearly every field of sixteen, and a few milliseconds when it is all used. */
const MOST_STEPS = 60_000;

/**
 * Searches for `rounds` rounds in which every position plays and no pair meets twice, and gives the
 * first. `opponents` has, for each position, those it may meet, the most wanted first. Null when
 * there are no such rounds, or the search was given up. For at most 30 positions.
 */
export function firstOfRounds(
  opponents: readonly (readonly number[])[],
  rounds: number,
): Pair[] | null {
  const everybody = 2 ** opponents.length - 1;
  const used = opponents.map(() => 0);
  const pairs: Pair[] = [];
  let steps = 0;
  const toggle = (a: number, b: number): void => {
    used[a] = (used[a] ?? 0) ^ (1 << b);
    used[b] = (used[b] ?? 0) ^ (1 << a);
  };

  const search = (waiting: number, roundsLeft: number): boolean => {
    if (waiting === 0) return roundsLeft <= 1 || search(everybody, roundsLeft - 1);
    steps += 1;
    const a = 31 - Math.clz32(waiting & -waiting);
    for (const b of opponents[a] ?? []) {
      if (steps > MOST_STEPS) return false;
      if (!(waiting & ~(used[a] ?? 0) & (1 << b))) continue;
      toggle(a, b);
      pairs.push([a, b]);
      if (search(waiting ^ (1 << a) ^ (1 << b), roundsLeft)) return true;
      pairs.pop();
      toggle(a, b);
    }
    return false;
  };
  return search(everybody, rounds) ? pairs.slice(0, opponents.length / 2) : null;
}
