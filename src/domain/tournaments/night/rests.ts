import type { Pairing } from '../tournament.ts';

/** What decides whose turn it is to rest. */
interface RestRecord {
  /** Rounds sat out. Somebody who comes late, or comes back, is put level with those who stayed. */
  rests: number;
  /** They sat out the round before, or were not there. */
  isFresh: boolean;
}

function onArrival(
  before: ReadonlyMap<string, RestRecord>,
  earlier: ReadonlyMap<string, number>,
  present: readonly string[],
): Map<string, RestRecord> {
  const stayed = present.flatMap((id) => before.get(id)?.rests ?? []);
  const fewest = stayed.length > 0 ? Math.min(...stayed) : 0;
  const arrival = (id: string): RestRecord => ({
    rests: (earlier.get(id) ?? 0) > fewest ? fewest + 1 : fewest,
    isFresh: true,
  });
  return new Map(present.map((id) => [id, before.get(id) ?? arrival(id)]));
}

/**
 * For each of those present, their place in the queue for a rest: the lower, the sooner. The fewest
 * rests come first, then those who have just played, and then those who have just come.
 */
export function restQueue(
  present: readonly string[],
  rounds: readonly Pairing[],
): Map<string, number> {
  let last = new Map<string, RestRecord>();
  const ever = new Map<string, number>();
  for (const { tables, resting } of rounds) {
    const there = onArrival(last, ever, [
      ...tables.flatMap(({ sides }) => sides.flat()),
      ...resting,
    ]);
    last = new Map();
    for (const [id, { rests }] of there) {
      const isFresh = resting.includes(id);
      last.set(id, { rests: rests + Number(isFresh), isFresh });
      ever.set(id, rests + Number(isFresh));
    }
  }
  const queue = [...onArrival(last, ever, present)].map(([id, { rests, isFresh }]) => {
    const wait = !isFresh ? 0 : last.has(id) ? 2 : 1;
    return [id, 3 * rests + wait] as const;
  });
  return new Map(queue);
}
