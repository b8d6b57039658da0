import { takesTurn } from './entries.ts';
import { type MolkkyStep, sideAt, sidesIn } from './state.ts';

export interface Feat {
  side: number;
  size: number;
}

function turnsOf(steps: readonly MolkkyStep[], side: number): MolkkyStep[] {
  return steps.filter(({ entry, struck }) => !struck && takesTurn(entry) && entry.side === side);
}

/** The most that a side trailed by after one of its own throws. */
export function comeback(steps: readonly MolkkyStep[], side: number): Feat {
  const deficits = turnsOf(steps, side).map(({ after }) => {
    const lead = Math.max(...sidesIn(after).map((other) => sideAt(after, other).score));
    return lead - sideAt(after, side).score;
  });
  return { side, size: Math.max(0, ...deficits) };
}

export function longestRun(steps: readonly MolkkyStep[], side: number): Feat {
  let [run, size] = [0, 0];
  for (const { entry } of turnsOf(steps, side)) {
    run = entry.type === 'thrown' && entry.points > 0 ? run + 1 : 0;
    size = Math.max(size, run);
  }
  return { side, size };
}

export function throwsTaken(steps: readonly MolkkyStep[], side: number): Feat {
  return { side, size: turnsOf(steps, side).length };
}
