import type { Bounds } from './limits.ts';

/** What a match of some game can look like, for typed-in results and for club nights. */
export interface ResultShape {
  sides: Bounds;
  /** Players on a side. */
  players: Bounds;
  /** 1 for a game without sets. */
  maxSets: number;
  /** The most that a side can score in a set. */
  maxScore: number;
  /** What the winner has at the end of a usual game. Absent where that varies. */
  target?: number;
  /** The most that all sides can score together in a set. */
  maxTotal?: number;
  /** Whether first place can be shared, given each set's scores. */
  allowsTie(sets: readonly (readonly number[])[]): boolean;
}
