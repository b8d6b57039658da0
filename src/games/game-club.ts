import type { Totals } from '../domain/club/career.ts';
import type { DemoPlay } from '../domain/club/demo.ts';
import type { ResultShape } from '../domain/club/result-shape.ts';
import type { Entry } from '../domain/core/match.ts';
import type { GameSheet } from '../domain/formats/sheets/game-sheet.ts';
import type { GameFigures } from './game-figures.ts';

/** A column that a season can be ranked on. Higher is better. */
export interface SeasonColumn {
  label: string;
  value(totals: Totals): number;
}

/** What a game supplies to the club, whose screens know no game by name. */
export interface GameClub<State = unknown, GameEntry extends Entry = Entry, Counts = unknown> {
  shape: ResultShape;
  /** For a game whose sides have names of their own. */
  sideNames?: readonly string[];
  /** What the rankings show after the columns that every game has. */
  columns: readonly SeasonColumn[];
  figures?: GameFigures<State, GameEntry, Counts>;
  demo: DemoPlay<State>;
  /** Its own results file, and the columns of its moves. */
  sheet?: GameSheet<State, GameEntry>;
}
