import {
  firstPitOf,
  PITS_A_SIDE,
  STONE_COUNT,
  stonesIn,
  storeOf,
  WELL_COUNT,
  type Wells,
} from './board.ts';
import { sow } from './sow.ts';
import {
  Bound,
  checkOf,
  newTable,
  slotOf,
  type TranspositionTable,
} from './transposition-table.ts';

export interface Position {
  wells: readonly number[];
  turn: number;
  bothStores: boolean;
}

export interface SearchResult {
  pit: number;
  /** How many more stones the mover gains than the opponent, with best play to this depth. */
  value: number;
  depth: number;
  positions: number;
}

interface Search {
  bothStores: boolean;
  table: TranspositionTable;
  /** A board for each remaining depth, so that the search allocates none. */
  boards: Uint8Array[];
  positions: number;
  /** The best pit of the position that was searched last, which in the end is the root. */
  best: number;
  stopped: boolean;
  shouldStop(): boolean;
}

const WORST = -STONE_COUNT - 1;
const ASK_TO_STOP_EVERY = 2048;

function leadOf(wells: Readonly<Wells>, side: number): number {
  return stonesIn(wells, storeOf(side)) - stonesIn(wells, storeOf(1 - side));
}

function valueOfMove(
  search: Search,
  wells: Wells,
  side: number,
  pit: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const after = search.boards[depth - 1] as Uint8Array;
  for (let well = 0; well < WELL_COUNT; well++) after[well] = stonesIn(wells, well);
  const next = sow(after, pit, search.bothStores);
  if (++search.positions % ASK_TO_STOP_EVERY === 0) search.stopped ||= search.shouldStop();
  const gain = leadOf(after, side) - leadOf(wells, side);
  if (next === null || depth === 1) return gain;
  return next === side
    ? gain + negamax(search, after, next, depth - 1, alpha - gain, beta - gain)
    : gain - negamax(search, after, next, depth - 1, gain - beta, gain - alpha);
}

/** Alpha-beta, in which an extra move is a ply of its own. */
function negamax(
  search: Search,
  wells: Wells,
  side: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const { table } = search;
  const slot = slotOf(wells, side);
  const check = checkOf(wells, side);
  const bound = table.check[slot] === check ? table.bound[slot] : Bound.none;
  const favourite = bound === Bound.none ? -1 : (table.best[slot] ?? -1);
  if (bound !== Bound.none && (table.depth[slot] ?? 0) >= depth) {
    const known = table.value[slot] ?? 0;
    search.best = favourite;
    if (bound === Bound.exact || (bound === Bound.atLeast ? known >= beta : known <= alpha))
      return known;
  }

  let [best, bestPit] = [WORST, -1];
  // Last time's best pit first, and then from the store backwards: those most often score.
  for (let place = PITS_A_SIDE; place >= 0 && best < beta; place--) {
    const pit = place === PITS_A_SIDE ? favourite : firstPitOf(side) + place;
    if (pit < 0 || stonesIn(wells, pit) === 0 || (pit === favourite && place < PITS_A_SIDE))
      continue;
    const value = valueOfMove(search, wells, side, pit, depth, Math.max(alpha, best), beta);
    if (search.stopped) return 0;
    if (value > best) [best, bestPit] = [value, pit];
  }

  const inexact = best <= alpha ? Bound.atMost : Bound.atLeast;
  table.check[slot] = check;
  table.bound[slot] = best > alpha && best < beta ? Bound.exact : inexact;
  table.depth[slot] = depth;
  table.value[slot] = best;
  table.best[slot] = bestPit;
  search.best = bestPit;
  return best;
}

/** Searches one ply deeper at a time, and gives the answer of the last depth that it finished. */
export function bestMove(
  { wells, turn, bothStores }: Position,
  maxDepth: number,
  shouldStop: () => boolean = () => false,
): SearchResult {
  const search: Search = {
    bothStores,
    table: newTable(),
    boards: Array.from({ length: maxDepth }, () => new Uint8Array(WELL_COUNT)),
    positions: 0,
    best: -1,
    stopped: false,
    shouldStop,
  };
  const root = Uint8Array.from(wells);
  let found = { pit: -1, value: 0, depth: 0 };
  for (let depth = 1; depth <= maxDepth; depth++) {
    const value = negamax(search, root, turn, depth, WORST, -WORST);
    if (search.stopped) break;
    found = { pit: search.best, value, depth };
  }
  return { ...found, positions: search.positions };
}
