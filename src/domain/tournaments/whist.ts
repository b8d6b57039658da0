// Whist schedules: everybody partners everybody once, and opposes everybody twice.
import { chunk } from 'es-toolkit';
import { TABLE_SIZE } from './settings.ts';
import type { PairedMatch, Pairing } from './tournament.ts';

/**
 * By the size of the field, the first round's positions: table after table, partners side by side.
 * Each later round turns them one step on. A prime power's come from the powers of a primitive
 * element (Baker's construction), and the others from a search.
 */
const FIRST_ROUNDS: Readonly<Partial<Record<number, string>>> = {
  4: '0 1 2 3',
  5: '1 4 2 3',
  8: '7 1 4 2 6 5 3 0',
  9: '1 2 3 6 4 8 7 5',
  12: '8 1 2 4 3 9 11 0 6 5 10 7',
  13: '1 12 8 5 2 11 3 10 4 9 6 7',
  16: '14 2 13 4 15 1 8 12 9 10 0 7 6 11 5 3',
  17: '1 16 13 4 3 14 5 12 9 8 15 2 10 7 11 6',
  20: '13 19 14 5 18 12 2 6 3 1 17 16 10 7 15 8 11 0 4 9',
  21: '10 5 12 1 19 20 6 4 15 7 18 3 13 17 14 2 11 8 16 9',
  24: '13 21 22 15 18 1 8 6 14 2 5 10 17 3 4 0 19 16 12 11 20 7 23 9',
  25: '1 4 3 2 11 19 8 22 24 6 12 18 10 15 5 20 13 17 9 21 16 14 23 7',
  29: '1 28 12 17 2 27 24 5 4 25 19 10 8 21 9 20 16 13 18 11 3 26 7 22 6 23 14 15',
  37: '1 36 31 6 2 35 25 12 4 33 13 24 8 29 26 11 16 21 15 22 32 5 30 7 27 10 23 14 17 20 9 28 34 3 18 19',
  41: '1 40 32 9 6 35 28 13 36 5 4 37 11 30 24 17 25 16 21 20 27 14 3 38 39 2 18 23 29 12 26 15 10 31 33 8 19 22 34 7',
  49: '1 6 21 28 8 48 23 33 18 38 39 17 45 11 19 37 14 35 4 3 20 36 32 24 12 44 9 47 43 13 26 30 5 2 7 42 40 16 10 46 27 29 34 22 15 41 25 31',
};

/** In a field of 4n the last position stays put. A square field turns as a grid, in both directions. */
function turned(position: number, steps: number, field: number): number {
  if (field % TABLE_SIZE === 0)
    return position === field - 1 ? position : (position + steps) % (field - 1);
  const side = Math.sqrt(field);
  if (!Number.isInteger(side)) return (position + steps) % field;
  const row = (Math.floor(position / side) + Math.floor(steps / side)) % side;
  return row * side + ((position + steps) % side);
}

/** `round` is from 1, and after the last they begin again. Null for a field that has no schedule here. */
export function whistRound(players: readonly string[], round: number): Pairing | null {
  const positions = FIRST_ROUNDS[players.length]?.split(' ').map(Number);
  if (!positions) return null;
  const seated = positions.map((at) => players[turned(at, round - 1, players.length)] ?? '');
  const tables = chunk(seated, TABLE_SIZE).map(
    (table, index): PairedMatch => ({
      number: index + 1,
      sides: [table.slice(0, 2), table.slice(2)],
    }),
  );
  return { round, tables, resting: players.filter((id) => !seated.includes(id)) };
}
