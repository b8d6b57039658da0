/**
 * Two phones can each plan or score the same thing. The latest plan and the first match by id then
 * stand, except for those that are picked here.
 */
export interface Picks {
  /** The `started` event that stands, by its index in the log. */
  start?: number;
  /** Pairings, by their keys in the plan. Of two for one round, the later in this list stands. */
  pairings: readonly string[];
  /** Match ids. Of two for one fixture, the later in this list counts. */
  matches: readonly string[];
}

export const NO_PICKS: Picks = { pairings: [], matches: [] };
