import type { RulesLookup } from '../../core/game.ts';
import type { KindName, Records } from '../kinds.ts';

/** Records from another device, and what this one holds. */
export interface Incoming {
  /** A link brings games and new names. A backup also brings what was done to players. */
  source: 'link' | 'backup';
  incoming: Records;
  /** Every record, but of the matches only those of `matchIdsFor` are needed. */
  own: Records;
  /** The players of each match on this device. */
  lineups: readonly (readonly string[])[];
  rulesFor: RulesLookup;
  /** A link's new players are guests here. */
  asGuests?: boolean;
}

/** For each unknown player's id, the own player that they are. Whoever is missing is somebody else. */
export type MergeAnswers = ReadonlyMap<string, string>;

export interface MergeReport {
  /** The games that are new here, that have gone on elsewhere, and that are here already. */
  added: number;
  updated: number;
  unchanged: number;
  /** Of those here already, the ones that were deleted here. They stay deleted. */
  deleted: number;
  /** The games that now have versions to choose between. */
  contested: string[];
  /** How many records of each kind are new here, without deleted ones. */
  fresh: Record<KindName, number>;
}
