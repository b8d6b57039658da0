import type { Costs } from './costs.ts';

/** Enough to find the best round of a small field, and some 20 ms for a large one. */
const MOST_TRIES = 30_000;
const SHAKES = 3;

/** A round as a list of players: game after game, side after side, and then those who rest. */
export type Seats = number[];

export interface Search {
  costs: Costs;
  size: number;
  /** How many of the seats are in a game. */
  playing: number;
  /** Whether the one may rest in the other's place. */
  restsAlike(a: number, b: number): boolean;
  random: () => number;
}

function exchange(seats: Seats, a: number, b: number, length: number): void {
  for (let step = 0; step < length; step += 1) {
    const kept = seats[a + step] as number;
    seats[a + step] = seats[b + step] as number;
    seats[b + step] = kept;
  }
}

/**
 * Exchanges two players, or two sides, for as long as that makes the round better. Then it shakes
 * the best round up and tries again, since a single exchange cannot leave every dead end.
 */
export function improved(first: Seats, search: Search): Seats {
  const { costs, size, playing, restsAlike, random } = search;
  const width = 2 * size;
  let tries = 0;
  const costAt = (seats: Seats, seat: number): number =>
    seat < playing ? costs.ofGame(seats, seat - (seat % width), size) : 0;
  const mayExchange = (seats: Seats, a: number, b: number): boolean =>
    b < playing || restsAlike(seats[a] as number, seats[b] as number);

  const exchangeIfBetter = (seats: Seats, a: number, b: number, length: number): boolean => {
    tries += 1;
    const before = costAt(seats, a) + costAt(seats, b);
    if (before === 0) return false;
    exchange(seats, a, b, length);
    if (costAt(seats, a) + costAt(seats, b) < before) return true;
    exchange(seats, a, b, length);
    return false;
  };
  const settle = (seats: Seats): number => {
    for (let isBetter = true; isBetter; ) {
      isBetter = false;
      for (let a = 0; a < playing; a += 1) {
        for (let b = a + 1; b < seats.length; b += 1) {
          const areSides = size > 1 && a % size === 0 && b % size === 0 && b < playing;
          if (mayExchange(seats, a, b) && exchangeIfBetter(seats, a, b, 1)) isBetter = true;
          if (areSides && exchangeIfBetter(seats, a, b, size)) isBetter = true;
        }
      }
    }
    let total = 0;
    for (let seat = 0; seat < playing; seat += width) total += costAt(seats, seat);
    return total;
  };

  let best = [...first];
  let least = settle(best);
  while (least > 0 && tries < MOST_TRIES) {
    const seats = [...best];
    tries += SHAKES;
    for (let shake = 0; shake < SHAKES; shake += 1) {
      const [a, b] = [Math.floor(random() * playing), Math.floor(random() * seats.length)];
      if (mayExchange(seats, a, b)) exchange(seats, a, b, 1);
    }
    const cost = settle(seats);
    if (cost <= least) [best, least] = [seats, cost];
  }
  return best;
}
