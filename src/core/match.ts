import type { LogRecord, Seconds } from './record.ts';

export interface Setup<Options = unknown> {
  game: string;
  options: Options;
  /** Player ids, a list for each side, in playing order. */
  sides: string[][];
  /** Each side's own name; null for one that goes by its players' names. */
  names?: (string | null)[];
  playedAt: Seconds;
  /** Orders matches that share a `playedAt`. */
  sequence: number;
  rated: boolean;
  fixture?: { tournament: string; id: string };
}

/** The game and its options are fixed: every entry was made under them. */
export type SetupChanges = Partial<
  Pick<Setup, 'sides' | 'names' | 'playedAt' | 'rated' | 'fixture'>
>;

/** Something entered during play. Each game defines its own. */
export interface Entry {
  type: string;
  /** Nobody's move, such as a clock running out. Undo passes over it, and no edit changes it. */
  lasting?: true;
}

export interface Outcome {
  /** For each side, from 1. Tied sides share a place. */
  places: number[];
  scores: number[];
  /** For each set, every side's score. */
  sets?: number[][];
}

export interface Correction {
  type: 'corrected';
  target: number;
  /** What the target entry should have been; null strikes it out. */
  entry: Entry | null;
  /** The later entries that this makes impossible. */
  struck: number[];
  /** The result from before the correction, where the user chose to let it stand. */
  kept?: Outcome;
}

/** Ends a match from outside its rules. */
export type Closure =
  | { type: 'recorded'; outcome: Outcome }
  | { type: 'forfeited'; sides: number[] }
  | { type: 'abandoned' };

/** The events that Undo can reverse. */
export type Action = { type: 'entered'; entry: Entry } | Correction | Closure;

export type MatchChange =
  | Action
  /** Undo retracts an action; redo retracts that retraction. */
  | { type: 'retracted'; target: number }
  | { type: 'amended'; setup: SetupChanges }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'deleted' }
  | { type: 'restored' }
  /** The user wants this copy of a diverged match to count. */
  | { type: 'chosen'; copy: string };

export type MatchEvent = {
  at: Seconds;
  /** The play time since the timed event before, where the two `at` would give another. */
  taken?: Seconds;
} & ({ type: 'started'; setup: Setup; imported?: true } | MatchChange);

/** The first event is `started`. An event's id is its position. */
export type Match = LogRecord<MatchEvent>;

/** Whether it came from a spreadsheet. */
export function isImported([first]: readonly MatchEvent[]): boolean {
  return first?.type === 'started' && first.imported === true;
}

export function startMatch(id: string, setup: Setup, at: Seconds): Match {
  return { id, events: [{ type: 'started', at, setup }] };
}

export function append(match: Match, changes: readonly MatchChange[], at: Seconds): Match {
  return {
    id: match.id,
    events: [...match.events, ...changes.map((change) => ({ ...change, at }))],
  };
}

export function setupOf(match: Match): Setup {
  const [first] = match.events;
  if (first?.type !== 'started') throw new Error(`Match ${match.id} has no setup`);
  return match.events.reduce(
    (setup, event) => (event.type === 'amended' ? Object.assign(setup, event.setup) : setup),
    { ...first.setup },
  );
}
