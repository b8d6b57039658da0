import { firstOfRounds } from './look-ahead.ts';
import { cheapestPairs, MeetingCounts, type Pair } from './matching.ts';
import type { Pairing } from './tournament.ts';

export interface SwissEntrant {
  id: string;
  matchPoints: number;
  /** They have just joined or come back, which earns no bye. */
  isNew: boolean;
}

/** In a larger field, or with fewer rounds than half of it, an unplayed pairing always exists. */
const LOOK_AHEAD_FIELD = 16;

/** How far from their natural opponent an entrant is first tried; all pairs are several times slower. */
const REACH = 12;

// Each kind of cost outweighs any sum of the next.
const REMATCH = 2 ** 42;
const SCORE_GAP = 2 ** 18;

/** The bye is an opponent like any other, whose id is empty. */
const BYE = '';

interface SwissField {
  /** The bye first, if there is one, so that a search hands it out first. Then best to worst. */
  ids: string[];
  /** Null for an entrant whose turn for a bye has not come. */
  cost(a: number, b: number): number | null;
  hasMet(a: number, b: number): boolean;
  isNear(a: number, b: number): boolean;
}

function fieldOf(ranked: readonly SwissEntrant[], earlier: readonly Pairing[]): SwissField {
  const met = new MeetingCounts();
  for (const { tables, resting } of earlier) {
    for (const { sides } of tables) met.add(sides[0][0] ?? BYE, sides[1][0] ?? BYE);
    for (const id of resting) met.add(id, BYE);
  }
  const regulars = ranked.filter(({ isNew }) => !isNew);
  const candidates = regulars.length > 0 ? regulars : ranked;
  const fewestByes = Math.min(...candidates.map(({ id }) => met.count(id, BYE)));
  const dueABye = new Set(
    candidates.map(({ id }) => id).filter((id) => met.count(id, BYE) === fewestByes),
  );
  const lowest = Math.min(...ranked.map(({ matchPoints }) => matchPoints));
  const all = ranked.length % 2 === 1 ? [{ id: BYE, matchPoints: lowest }, ...ranked] : ranked;
  const ids = all.map(({ id }) => id);
  const halves = all.map(({ matchPoints }) => 2 * matchPoints);
  // Among those on one score, the top half meets the bottom half.
  const strides = all.map(({ matchPoints }) =>
    Math.floor(ranked.filter((other) => other.matchPoints === matchPoints).length / 2),
  );
  const meetings = (a: number, b: number): number => met.count(ids[a] ?? BYE, ids[b] ?? BYE);
  const gap = (a: number, b: number): number => (halves[a] ?? 0) - (halves[b] ?? 0);
  const offCourse = (a: number, b: number): number =>
    Math.abs(b - a - (gap(a, b) === 0 ? (strides[a] ?? 0) : 0));

  return {
    ids,
    cost(a, b) {
      const uneven = SCORE_GAP * gap(a, b) ** 2;
      if (ids[a] !== BYE) return REMATCH * meetings(a, b) + uneven + offCourse(a, b);
      // Doubled, so that the bye goes to the lowest even where that makes others meet across scores.
      return dueABye.has(ids[b] ?? BYE) ? 2 * uneven + 256 * (ids.length - b) : null;
    },
    hasMet: (a, b) => ids[a] !== BYE && meetings(a, b) > 0,
    isNear: (a, b) => ids[a] === BYE || b - a <= REACH || offCourse(a, b) <= REACH,
  };
}

function bestPairs({ ids, cost, hasMet, isNear }: SwissField): Pair[] {
  const near = cheapestPairs(ids.length, (a, b) =>
    isNear(a, b) && !hasMet(a, b) ? cost(a, b) : null,
  );
  return near.length * 2 === ids.length ? near : cheapestPairs(ids.length, cost);
}

/** Keeps the best pairs unless they would force a rematch later on, and other pairs would not. */
function lookingAhead(
  { ids, cost, hasMet }: SwissField,
  best: Pair[],
  roundsAfter: number,
): Pair[] {
  const freshCost = (a: number, b: number): number | null => {
    const [low, high] = a < b ? [a, b] : [b, a];
    return a === b || hasMet(low, high) ? null : cost(low, high);
  };
  const opponents = ids.map((_, a) =>
    [...ids.keys()]
      .filter((b) => freshCost(a, b) !== null)
      .sort((b, c) => (freshCost(a, b) ?? 0) - (freshCost(a, c) ?? 0)),
  );
  const mates = new Map(
    best.flatMap(([a, b]): Pair[] => [
      [a, b],
      [b, a],
    ]),
  );
  const afterBest = opponents.map((list, a) => list.filter((b) => b !== mates.get(a)));
  const possible = Math.min(roundsAfter, ...opponents.map(({ length }) => length - 1));

  for (let ahead = possible; ahead > 0; ahead = Math.floor(ahead / 2)) {
    if (firstOfRounds(afterBest, ahead)) return best;
    const safer = firstOfRounds(opponents, ahead + 1);
    if (safer) return safer;
  }
  return best;
}

/**
 * Pairs one round. In order of weight: a newcomer gets no bye, nobody gets a second bye before everybody has had one,
 * nobody meets twice, and equal scores meet. `ranked` is best first.
 */
export function pairSwiss(
  ranked: readonly SwissEntrant[],
  earlier: readonly Pairing[],
  round: number,
  rounds: number,
): Pairing {
  const field = fieldOf(ranked, earlier);
  const isTight = ranked.length <= LOOK_AHEAD_FIELD && rounds > ranked.length / 2;
  const best = bestPairs(field);
  const pairs = (isTight ? lookingAhead(field, best, rounds - round) : best).map(([a, b]) => [
    field.ids[a] ?? BYE,
    field.ids[b] ?? BYE,
  ]);
  return {
    round,
    tables: pairs
      .filter(([a]) => a !== BYE)
      .map((ids, index) => ({ number: index + 1, sides: [ids.slice(0, 1), ids.slice(1)] })),
    resting: pairs.flatMap(([a, b = BYE]) => (a === BYE ? b : [])),
  };
}
