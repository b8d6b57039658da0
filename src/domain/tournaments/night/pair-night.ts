import { chunk, range } from 'es-toolkit';
import { shuffled } from '../../core/order.ts';
import { firstOfRounds } from '../look-ahead.ts';
import { type Pair, pairOff } from '../matching.ts';
import type { Pairing } from '../tournament.ts';
import { type Costs, costsFor } from './costs.ts';
import { restQueue } from './rests.ts';
import { improved, type Search, type Seats } from './search.ts';
import { gameCount } from './settings.ts';

/** In a larger field a night is over long before new partners run out. */
const MOST_LOOKED_AHEAD = 14;

export interface NightRound {
  /** Entrant ids. */
  present: readonly string[];
  /** In the same order. Null where the sides need not be balanced. */
  ratings: readonly number[] | null;
  /** Players on a side. */
  size: number;
  /** Null for as many as there are players for. */
  courts: number | null;
  earlier: readonly Pairing[];
  random: () => number;
}

export interface NightSeating {
  games: [string[], string[]][];
  resting: string[];
}

function gamesOf(sides: readonly number[][], costs: Costs): Seats {
  return pairOff(sides, (ours, theirs) => costs.ofGame([...ours, ...theirs], 0, ours.length)).flat(
    2,
  );
}

/** The fewest repeats that these players allow, which the search then never gives up. */
function firstSeats(players: readonly number[], { costs, size }: Search): Seats {
  if (size === 1) return gamesOf(chunk(players, 1), costs);
  return size === 2 ? pairOff(players, costs.partnered).flat() : [...players];
}

/**
 * In a small field, the best round can leave no way through the later ones without a repeat. Then
 * this gives another that does. The pairs are partners, or in singles opponents, and the one who
 * rests is paired with a stand-in.
 */
function lookingAhead(seats: Seats, queue: readonly number[], search: Search): Seats {
  const { costs, size, playing, restsAlike } = search;
  const count = seats.length;
  if (size > 2 || count > MOST_LOOKED_AHEAD || count - playing > 1) return seats;
  const met = size === 1 ? costs.opposed : costs.partnered;
  const everybody = count > playing ? [...seats, count] : seats;
  const pairs = chunk(everybody, 2) as Pair[];
  const sitter = seats[playing] ?? 0;
  const isNew = (a: number, b: number): boolean =>
    Math.max(a, b) === count ? (queue[Math.min(a, b)] ?? 0) < 3 : met(a, b) === 0;
  if (!pairs.every(([a, b]) => isNew(a, b))) return seats;

  // Each one's pair in the best round comes first, so that it stays where it can.
  const mateOf = (a: number): number => everybody[everybody.indexOf(a) ^ 1] as number;
  const open = range(everybody.length).map((a) => [
    mateOf(a),
    ...everybody.filter((b) => b !== a && b !== mateOf(a) && isNew(a, b)),
  ]);
  const lasting = firstOfRounds(open, Math.min(...open.map(({ length }) => length)));
  if (!lasting || lasting.every(([a, b]) => mateOf(a) === b)) return seats;
  const resting = lasting.flatMap(([a, b]) => (b === count ? a : []));
  if (!resting.every((one) => restsAlike(one, sitter))) return seats;
  const others = lasting.filter(([, b]) => b !== count);
  return [...(size === 1 ? others.flat() : gamesOf(others, costs)), ...resting];
}

/**
 * Seats one round of a club night. In order of importance: rests differ by at most one, nobody
 * rests twice running, partners repeat least, opponents repeat least, and ratings are closest.
 */
export function pairNight(round: NightRound): NightSeating {
  const { present, ratings, size, courts, earlier, random } = round;
  const games = gameCount(present.length, size, courts);
  if (games === 0) return { games: [], resting: [...present] };
  const turns = restQueue(present, earlier);
  const queue = present.map((id) => turns.get(id) ?? 0);
  const search: Search = {
    costs: costsFor(present, earlier, ratings),
    size,
    playing: games * 2 * size,
    restsAlike: (a, b) => queue[a] === queue[b],
    random,
  };
  const players = shuffled(range(present.length), random).sort(
    (a, b) => (queue[b] ?? 0) - (queue[a] ?? 0),
  );
  const resting = players.splice(search.playing);
  const best = improved([...firstSeats(shuffled(players, random), search), ...resting], search);
  const ids = lookingAhead(best, queue, search).map((position) => present[position] as string);
  return {
    games: chunk(ids.splice(0, search.playing), 2 * size).map((game) => [
      game.slice(0, size),
      game.slice(size),
    ]),
    resting: ids,
  };
}
