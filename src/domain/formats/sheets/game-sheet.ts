import type { ResultShape } from '../../club/result-shape.ts';
import type { Rules, RulesLookup, Step } from '../../core/game.ts';
import type { Entry } from '../../core/match.ts';
import type { CsvCell } from './csv.ts';
import type { SheetField } from './fields.ts';

/** A results file in the layout that a game's clubs already use. */
export interface ResultsLayout {
  /** Its own columns, each standing for a field of the general layout. */
  fields: readonly SheetField[];
  /** What its Winner column calls the sides. */
  sideNames: readonly string[];
  /** The names that stand for tables 1, 2 and so on. */
  tableNames: readonly string[];
  /** A header and a few rows. */
  template: readonly CsvCell[][];
}

/** What a game supplies to spreadsheets, whose code knows no game by name. */
export interface GameSheet<State = unknown, GameEntry extends Entry = Entry> {
  results?: ResultsLayout;
  /** The file that has a row for each entry. */
  moves: {
    /** Such as "Throws". */
    title: string;
    columns: readonly string[];
    /** `names` has each side's players. Null leaves the entry out. */
    row(step: Step<State, GameEntry>, names: readonly (readonly string[])[]): CsvCell[] | null;
  };
}

export interface SheetGame {
  id: string;
  title: string;
  rules: Rules;
  shape: ResultShape;
  sheet?: GameSheet;
}

export function rulesIn(games: readonly SheetGame[]): RulesLookup {
  return (game) => games.find(({ id }) => id === game)?.rules;
}
