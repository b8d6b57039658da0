import type { Level } from './options.ts';
import { bestMove, type Position } from './search.ts';
import { playablePits } from './state.ts';

/** How far each level looks ahead, and how often it plays any pit instead. */
const STYLES: Record<Level, { depth: number; careless: number }> = {
  easy: { depth: 1, careless: 0.5 },
  medium: { depth: 4, careless: 0.1 },
  hard: { depth: 60, careless: 0 },
};

export function chooseMove(
  position: Position,
  level: Level,
  random: () => number,
  shouldStop: () => boolean,
): number {
  const { depth, careless } = STYLES[level];
  const pits = playablePits(position);
  const anyPit = pits[Math.floor(random() * pits.length)] ?? 0;
  return pits.length === 1 || random() < careless
    ? anyPit
    : bestMove(position, depth, shouldStop).pit;
}
