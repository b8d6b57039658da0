import { isStore, STONE_COUNT, stonesIn, WELL_COUNT, type Wells } from './board.ts';

export const Bound = { none: 0, exact: 1, atLeast: 2, atMost: 3 } as const;

const SIZE = 2 ** 19;
const COUNTS = STONE_COUNT + 1;

/** Fixed and well mixed, so that a search is the same on every run. */
function keysFrom(seed: number): Int32Array {
  return Int32Array.from({ length: WELL_COUNT * COUNTS }, (_, index) => {
    const mixed = Math.imul((index + seed) ^ ((index + seed) >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return again ^ (again >>> 15);
  });
}

const SLOT_KEYS = keysFrom(0x1234567);
const CHECK_KEYS = keysFrom(0x7654321);

/** The stores are left out: what is still to be won does not depend on them. */
function hash(keys: Int32Array, wells: Readonly<Wells>, side: number): number {
  let sum = side === 0 ? 0 : -1;
  for (let well = 0; well < WELL_COUNT; well++) {
    if (!isStore(well)) sum ^= keys[well * COUNTS + stonesIn(wells, well)] ?? 0;
  }
  return sum;
}

export function slotOf(wells: Readonly<Wells>, side: number): number {
  return hash(SLOT_KEYS, wells, side) & (SIZE - 1);
}

/** Tells apart the positions that share a slot. */
export function checkOf(wells: Readonly<Wells>, side: number): number {
  return hash(CHECK_KEYS, wells, side);
}

/** A transposition table, as a column for each field so that a look-up allocates nothing. */
export interface TranspositionTable {
  check: Int32Array;
  bound: Uint8Array;
  depth: Uint8Array;
  value: Int8Array;
  best: Uint8Array;
}

export function newTable(): TranspositionTable {
  return {
    check: new Int32Array(SIZE),
    bound: new Uint8Array(SIZE),
    depth: new Uint8Array(SIZE),
    value: new Int8Array(SIZE),
    best: new Uint8Array(SIZE),
  };
}
