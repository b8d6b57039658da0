import type { Move } from './forecast.ts';
import { isIn, sideAt } from './state.ts';

export type MolkkyTag = 'miss' | 'over' | 'fault' | 'penalty' | 'out' | 'win';

export function tags({ entry, before, after }: Move): MolkkyTag[] {
  const found: MolkkyTag[] = [];
  if (entry.type === 'thrown') {
    if (entry.points === 0) found.push('miss');
    if (sideAt(before, entry.side).score + entry.points > before.options.target) found.push('over');
  } else {
    found.push(entry.type === 'penalised' ? 'penalty' : 'fault');
  }
  if (!isIn(after, entry.side)) found.push('out');
  if (after.winner === entry.side) found.push('win');
  return found;
}
