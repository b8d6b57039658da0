import type { ImportKind } from '../../records/import-log.ts';
import type { CsvCell } from './csv.ts';
import { memberField, SCORES, type SheetField, scoreField, sideField, upTo } from './fields.ts';
import type { ResultsLayout, SheetGame } from './game-sheet.ts';

/** The ways in which people log results. Each is also the id of its layout. */
export const SHAPES = [
  'matches',
  'scoreCell',
  'winners',
  'seats',
  'lists',
  'rows',
  'grid',
] as const;

export type Shape = (typeof SHAPES)[number];

/** The fields that a user points at, for each shape. */
export const SLOTS: Record<Shape, readonly string[]> = {
  matches: [sideField(1), scoreField(1), sideField(2), scoreField(2)],
  scoreCell: [sideField(1), sideField(2), SCORES],
  winners: [sideField(1), sideField(2), scoreField(1), scoreField(2)],
  seats: [...upTo(4).map(memberField), scoreField(1), scoreField(2)],
  lists: ['Players', SCORES],
  rows: ['Match', sideField(1), scoreField(1), 'Partner'],
  grid: [],
};

/** A kind of file, and the columns that it can have. */
export interface SheetLayout {
  /** The kind or the shape, or for a game's own layout that game's id. */
  id: string;
  kind: ImportKind;
  /** For results that are in no game's own layout. */
  shape?: Shape;
  fields: readonly SheetField[];
  /** One field of each list has to have a column. */
  needs: readonly (readonly string[])[];
  /** Only for the layouts that Fifty suggests to somebody who starts afresh. */
  template?: readonly CsvCell[][];
  own?: ResultsLayout & { game: SheetGame };
}
