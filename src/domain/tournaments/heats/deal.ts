import { range, sumBy } from 'es-toolkit';

/** The entrant ids of each heat of a round, in throwing order. */
export type HeatRound = readonly (readonly string[])[];

/** A repeated opponent outweighs any number of rounds in the smaller heats. */
const REPEAT = 100;
const SWAPS_FOR_EACH = 600;
/** A large field has so many fresh opponents that fewer swaps find them. */
const MOST_SWAPS = 25_000;

/** The fewest heats that the size allows, with seeds dealt along them and back. */
function snake(field: number, size: number): number[][] {
  const count = Math.ceil(field / size);
  const heats = range(count).map((): number[] => []);
  for (const seed of range(field)) {
    const turn = seed % (2 * count);
    heats[turn < count ? turn : 2 * count - 1 - turn]?.push(seed);
  }
  return heats.sort((a, b) => b.length - a.length);
}

interface History {
  /** How often two seeds have met. */
  met: number[][];
  /** How often a seed was in a smaller heat, where points come easier. */
  eased: number[];
  /** The sum of a seed's places in the throwing order, each from -1 for first to 1 for last. */
  waited: number[];
}

function historyOf(ids: readonly string[], earlier: readonly HeatRound[]): History {
  const seedOf = new Map(ids.map((id, seed) => [id, seed]));
  const zeros = (): number[] => ids.map(() => 0);
  const history = { met: ids.map(zeros), eased: zeros(), waited: zeros() };
  const add = (counts: number[] = [], seed = -1, amount = 1): void => {
    if (seed >= 0) counts[seed] = (counts[seed] ?? 0) + amount;
  };
  for (const heats of earlier) {
    const largest = Math.max(...heats.map(({ length }) => length));
    for (const heat of heats) {
      for (const [turn, id] of heat.entries()) {
        const seed = seedOf.get(id);
        if (seed === undefined) continue;
        for (const other of heat) if (other !== id) add(history.met[seed], seedOf.get(other));
        add(history.eased, seed, Number(heat.length < largest));
        add(history.waited, seed, (2 * turn) / (heat.length - 1) - 1);
      }
    }
  }
  return history;
}

/** Swaps entrants between heats. Early on it takes bad swaps too, to get out of dead ends. */
function mixed(start: readonly number[][], { met, eased }: History): number[][] {
  const heats = start.map((heat) => [...heat]);
  const largest = heats[0]?.length ?? 0;
  const costAt = (heat: readonly number[], seat: number, seed: number): number =>
    (heat.length < largest ? (eased[seed] ?? 0) : 0) +
    REPEAT * sumBy(heat, (other, at) => (at === seat ? 0 : (met[seed]?.[other] ?? 0) ** 2));
  // A fixed sequence, so that every phone deals alike.
  let state = 1;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };

  const swaps = Math.min(SWAPS_FOR_EACH * eased.length, MOST_SWAPS);
  let [best, cost, least] = [start, 0, 0];
  for (let swap = 0; swap < swaps; swap += 1) {
    const [one = [], other = []] = [heats[below(heats.length)], heats[below(heats.length)]];
    if (one === other) continue;
    const [seat, otherSeat] = [below(one.length), below(other.length)];
    const [a = 0, b = 0] = [one[seat], other[otherSeat]];
    const change =
      costAt(one, seat, b) +
      costAt(other, otherSeat, a) -
      costAt(one, seat, a) -
      costAt(other, otherSeat, b);
    const tolerance = (REPEAT / 2) * (1 - swap / swaps) ** 2;
    if (change > -tolerance * Math.log(below(2 ** 20) / 2 ** 20)) continue;
    [one[seat], other[otherSeat]] = [b, a];
    cost += change;
    if (cost < least) [best, least] = [heats.map((seeds) => [...seeds]), cost];
  }
  return [...best];
}

/**
 * Deals one round. `ids` is by seed. After the first, opponents repeat as little as a search can
 * make them, and those who have thrown latest throw first.
 */
export function dealHeats(
  ids: readonly string[],
  size: number,
  earlier: readonly HeatRound[],
): string[][] {
  const history = historyOf(ids, earlier);
  const dealt = snake(ids.length, size);
  const { waited } = history;
  return (earlier.length > 0 ? mixed(dealt, history) : dealt).map((heat) =>
    heat
      .toSorted((a, b) => (waited[b] ?? 0) - (waited[a] ?? 0) || a - b)
      .flatMap((seed) => ids[seed] ?? []),
  );
}
