import { chooseMove } from '../rules/opponent.ts';
import type { Level } from '../rules/options.ts';
import type { Position } from '../rules/search.ts';

export interface SearchRequest {
  position: Position;
  level: Level;
}

export function think({ position, level }: SearchRequest, milliseconds: number): number {
  const deadline = performance.now() + milliseconds;
  return chooseMove(position, level, Math.random, () => performance.now() > deadline);
}
