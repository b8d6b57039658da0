import { pointsOf, takesTurn } from './entries.ts';
import { inMolkkout, isOnLastChance, type MolkkyStep, pointsNeeded, sideAt } from './state.ts';

/** One throw: who made it, what they faced, and what it scored. */
export interface Situation {
  side: number;
  /** The thrower's place in the side's list of players. */
  seat: number;
  set: number;
  /** The side's points to the target. */
  needed: number;
  /** The side's misses in a row before the throw. */
  misses: number;
  /** A miss would put the side out. */
  lastChance: boolean;
  /** 0 for a miss, a foot fault or a time fault. More than `needed` is a fall. */
  points: number;
}

/**
 * Null where the step says nothing about how a player throws: it is struck out, no throw, a skipped
 * turn, made by an unnamed team-mate out of turn, or in Mölkkout, which has five pins and no target.
 */
export function situationOf({ entry, struck, before }: MolkkyStep): Situation | null {
  if (struck || !takesTurn(entry) || inMolkkout(before)) return null;
  if (entry.type === 'skipped' || entry.type === 'wrongMateThrew') return null;
  const { side, player: seat, set } = entry;
  return {
    side,
    seat,
    set,
    needed: pointsNeeded(before, side),
    misses: sideAt(before, side).misses,
    lastChance: isOnLastChance(before, side),
    points: pointsOf(entry),
  };
}

/** The throws of a match, in their order. */
export function situationsOf(steps: readonly MolkkyStep[]): Situation[] {
  return steps.flatMap((step) => situationOf(step) ?? []);
}
