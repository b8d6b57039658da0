import { nameKey } from '../../core/names.ts';

export type ResultWord = 'won' | 'lost' | 'tie';

/** For each way of writing results in letters: those for a win, a loss and a draw, and any others. */
const ALPHABETS = [
  ['w', 'l', 'dt', ''],
  // Home, away, draw. The headers say which side is which.
  ['', '', 'd', 'ha'],
  ['vg', 'dp', 'ne', ''],
  ['v', 'h', 't', ''],
  ['v', 't', '', ''],
  ['s', 'n', 'u', ''],
  ['○〇◯', '×✕●', '△', ''],
];
const MEANINGS = ['won', 'lost', 'tie'] as const;

/**
 * D is a draw in English and a défaite in French, so the column's other letters decide. Undefined
 * where they do not.
 */
export function readLetter(typed: string, column: readonly string[]): ResultWord | undefined {
  const letter = nameKey(typed);
  const letters = [letter, ...column.filter(({ length }) => length === 1).map(nameKey)];
  const fitting = ALPHABETS.filter((all) => letters.every((one) => all.join('').includes(one)));
  const meanings = new Set(fitting.map((all) => all.findIndex((some) => some.includes(letter))));
  return letter.length === 1 && meanings.size === 1 ? MEANINGS[[...meanings][0] ?? -1] : undefined;
}
