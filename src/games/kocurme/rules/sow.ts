import {
  facing,
  firstPitOf,
  isStore,
  ownerOf,
  stonesIn,
  stonesInRow,
  storeOf,
  WELL_COUNT,
  type Wells,
} from './board.ts';

/** What a move did, for whoever shows it. The search goes without. */
export interface Trace {
  /** The wells that got a stone, in order. */
  path: number[];
  /** The pits that were captured, and how many stones they held. */
  captured: number[];
  capturedStones: number;
}

function moveToStore(wells: Wells, pit: number, side: number): void {
  wells[storeOf(side)] = stonesIn(wells, storeOf(side)) + stonesIn(wells, pit);
  wells[pit] = 0;
}

function capture(wells: Wells, pit: number, side: number, trace?: Trace): void {
  if (trace) {
    trace.captured.push(pit);
    trace.capturedStones += stonesIn(wells, pit);
  }
  moveToStore(wells, pit, side);
}

/** Gives the well that the last stone fell in. */
function scatter(wells: Wells, pit: number, bothStores: boolean, trace?: Trace): number {
  const skipped = bothStores ? -1 : storeOf(1 - ownerOf(pit));
  const staying = stonesIn(wells, pit) > 1 ? 1 : 0;
  let inHand = stonesIn(wells, pit) - staying;
  wells[pit] = staying;
  let well = pit;
  while (inHand > 0) {
    well = (well + 1) % WELL_COUNT;
    if (well === skipped) continue;
    wells[well] = stonesIn(wells, well) + 1;
    trace?.path.push(well);
    inHand--;
  }
  return well;
}

/** The side whose row is empty takes the stones that remain. */
function sweepIfOver(wells: Wells): boolean {
  const firstIsEmpty = stonesInRow(wells, 0) === 0;
  if (!firstIsEmpty && stonesInRow(wells, 1) > 0) return false;
  const taker = firstIsEmpty ? 0 : 1;
  for (let pit = firstPitOf(1 - taker); pit < storeOf(1 - taker); pit++)
    moveToStore(wells, pit, taker);
  return true;
}

/**
 * Plays a pit that has stones, and gives the side to move next, or null if the game is over.
 * It changes `wells` in place, because the search calls it millions of times.
 */
export function sow(wells: Wells, pit: number, bothStores: boolean, trace?: Trace): number | null {
  const side = ownerOf(pit);
  const last = scatter(wells, pit, bothStores, trace);
  if (!isStore(last)) {
    if (ownerOf(last) !== side) {
      if (stonesIn(wells, last) % 2 === 0) capture(wells, last, side, trace);
    } else if (stonesIn(wells, last) === 1 && stonesIn(wells, facing(last)) > 0) {
      capture(wells, last, side, trace);
      capture(wells, facing(last), side, trace);
    }
  }
  if (sweepIfOver(wells)) return null;
  return last === storeOf(side) ? side : 1 - side;
}

export interface Sowing extends Trace {
  pit: number;
  before: readonly number[];
  after: readonly number[];
  next: number | null;
}

/** A move on a copy of the board, with all that it did. */
export function sowingOf(before: readonly number[], pit: number, bothStores: boolean): Sowing {
  const after = [...before];
  const trace: Trace = { path: [], captured: [], capturedStones: 0 };
  const next = sow(after, pit, bothStores, trace);
  return { ...trace, pit, before, after, next };
}

export function movesAgain({ pit, next }: Sowing): boolean {
  return next === ownerOf(pit);
}

/** The stones that the mover's store gained. */
export function stonesStored({ pit, before, after }: Sowing): number {
  const store = storeOf(ownerOf(pit));
  return stonesIn(after, store) - stonesIn(before, store);
}
