import type { GenericSchema } from 'valibot';
import type { Entry, MatchEvent, Outcome, Setup } from './match.ts';
import type { MatchFormat } from './match-format.ts';
import type { Seconds } from './record.ts';
import type { Result } from './result.ts';
import type { ScoreDoubt } from './score-check.ts';

/** One entry of a match, with the position before and after it. */
export interface Step<State = unknown, GameEntry extends Entry = Entry> {
  /** The position of its event in the log. */
  id: number;
  at: Seconds;
  /** From 1, among the moves that count. Null for any other entry, such as a change of dealer. */
  number: number | null;
  entry: GameEntry;
  before: State;
  after: State;
  corrected: boolean;
  /** A struck-out step stays on the sheet and changes nothing. */
  struck: boolean;
}

/** The play time at which a clock runs out, and the command that logs it. */
export interface Deadline<Command = unknown> {
  time: Seconds;
  command: Command;
}

/** What a game that can be practised alone stores in an attempt. */
export interface PracticeRules {
  drillSchema: GenericSchema;
  entrySchema: GenericSchema;
}

/** What a game supplies. Every function is pure: no clock, no random source, no DOM. */
export interface Rules<
  State = unknown,
  GameEntry extends Entry = Entry,
  Command = unknown,
  Options = unknown,
> {
  id: string;
  optionsSchema: GenericSchema<unknown, Options>;
  entrySchema: GenericSchema<unknown, GameEntry>;
  defaultOptions: Options;
  practice?: PracticeRules;
  /** Whether outside data belongs to this match at all, such as naming a side that exists. */
  fits(setup: Setup<Options>, entry: GameEntry): boolean;
  start(setup: Setup<Options>): State;
  decide(state: State, command: Command): Result<GameEntry[]>;
  /** A side can join under way: `start` then seats only the setup's `starters`. */
  takesLateSides?: true;
  /** The same move, made by whoever is due. Any other entry is given back as it is. */
  byWhoIsDue?(state: State, entry: GameEntry): GameEntry;
  /** Whether a logged entry can still count, after edits to the ones before it. */
  admits(state: State, entry: GameEntry): boolean;
  /**
   * `time` is the play time at which the entry was made, and `taken` how long it took. They set the
   * clocks that are shown and must decide nothing: a clock that runs out is an entry.
   */
  evolve(state: State, entry: GameEntry, time: Seconds, taken: Seconds): State;
  /** The side that plays next; null once the match is over. */
  turn(state: State): number | null;
  /** Places and scores as they stand, which are final once the match is over. */
  outcome(state: State): Outcome;
  /** Whether the rules were bent on the way here, which leaves a match unrated by default. */
  isBent?(state: State): boolean;
  /** How a tournament reads a typed score, where that is more than the higher number winning. */
  matchFormat?(options: Options): Partial<MatchFormat>;
  /** Why these rules cannot give a typed result, if they cannot. */
  checkScore?(outcome: Outcome, options: Options | null): ScoreDoubt | null;
  /** Whether an entry is one of the throws, hands or moves by which a match is counted. */
  isMove(entry: GameEntry): boolean;
  /** Whether the match is played against a clock, which has to stop when the game is put down. */
  hasClocks?(state: State): boolean;
  /** The clock that is running and would change the game. `lastMove` is a play time. */
  deadline?(state: State, lastMove: Seconds): Deadline<Command> | null;
  /** The command by which a side gives up. A `board` game has it, and can then be played online. */
  resignation?(side: number): Command;
  /** The side that an entry belongs to, if any. */
  sideOf(entry: GameEntry): number | null;
  tags(step: Step<State, GameEntry>): string[];
  /**
   * Logs what format 1 worked out from event times, so that an old log keeps its outcome. The start
   * of a log gives the start of what the whole log gives.
   */
  fromFormat1?(events: readonly MatchEvent[]): MatchEvent[];
}

export type RulesLookup = (game: string) => Rules | undefined;
