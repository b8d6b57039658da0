import type { PlannedRow } from './row.ts';
import type { WrittenTeam } from './teams.ts';

/** A side of a match, and where the file has its result. */
export interface WrittenSide extends WrittenTeam {
  /** The number in its fields, such as "Score 2". A side before it may have been left blank. */
  number: number;
  /** The row that holds those fields. */
  row: PlannedRow;
  /** Where the side has a row for each set: those rows, in order. */
  setRows?: PlannedRow[];
  /** The fields in which its players can stand, one each. */
  seats?: readonly string[];
}
