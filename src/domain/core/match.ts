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
  /** `meeting` is a hash of the results in a bracket that brought the sides there. */
  fixture?: { tournament: string; id: string; meeting?: number };
  /** How many of the sides began the match, where others have joined it. Derived, never stored. */
  starters?: number;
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
  /** Empty for a typed-in or imported result that has only places. */
  scores: number[];
  /** For each set, every side's score. */
  sets?: number[][];
  /** Where they are counted: for each side, the hands that each of its players won alone. */
  loners?: number[][];
}

export interface Correction {
  type: 'corrected';
  target: number;
  /** What the target entry should have been; null strikes it out. */
  entry: Entry | null;
  /** `entry` was forgotten, and goes before the target. Its id is this event's. */
  inserts?: true;
  /** The later entries that this hands to somebody else, as they are afterwards. */
  moved?: { target: number; entry: Entry }[];
  /** The later entries that this makes impossible. */
  struck: number[];
  /** The result from before the correction, where the user chose to let it stand. */
  kept?: Outcome;
}

/** Ends a match from outside its rules. */
export type ForcedEnd =
  | { type: 'recorded'; outcome: Outcome }
  | { type: 'forfeited'; sides: number[] }
  | { type: 'abandoned' };

/** The events that Undo can reverse. */
export type Action = { type: 'entered'; entry: Entry } | Correction | ForcedEnd;

export type MatchChange =
  | Action
  /** Undo retracts an action; redo retracts that retraction. */
  | { type: 'retracted'; target: number }
  | { type: 'amended'; setup: SetupChanges }
  | { type: 'paused' }
  | { type: 'resumed' }
  /** `import` is the import whose undoing deleted it. */
  | { type: 'deleted'; import?: string }
  | { type: 'restored' }
  /** Its tournament no longer counts it, or counts it again. */
  | { type: 'voided' }
  | { type: 'reinstated' }
  /** What the user said of this version of a match that has several. */
  | { type: 'chosen' }
  | { type: 'rejected' };

export type MatchEvent = {
  at: Seconds;
  /** The play time since the timed event before, where the two `at` would give another. */
  taken?: Seconds;
} & ({ type: 'started'; setup: Setup; imported?: true } | MatchChange);

/** The first event is `started`. An event's id is its position. */
export type MatchLog = readonly MatchEvent[];

/** `events` is the version that counts. */
export interface Match extends LogRecord<MatchEvent> {
  /** The other logs of a match that went more than one way. Absent if it did not. */
  versions?: readonly MatchLog[];
}

export function logsOf({ events, versions = [] }: Match): MatchLog[] {
  return [events, ...versions];
}

export function withLogs(id: string, [events = [], ...versions]: readonly MatchLog[]): Match {
  return versions.length > 0 ? { id, events, versions } : { id, events };
}

/** Whether it came from a spreadsheet. */
export function isImported([first]: readonly MatchEvent[]): boolean {
  return first?.type === 'started' && first.imported === true;
}

export function startMatch(id: string, setup: Setup, at: Seconds): Match {
  return { id, events: [{ type: 'started', at, setup }] };
}

export function append(match: Match, changes: readonly MatchChange[], at: Seconds): Match {
  return { ...match, events: [...match.events, ...changes.map((change) => ({ ...change, at }))] };
}

export function setupOf(match: Match): Setup {
  const [first] = match.events;
  if (first?.type !== 'started') throw new Error(`Match ${match.id} has no setup`);
  const setup = match.events.reduce(
    (soFar, event) => (event.type === 'amended' ? Object.assign(soFar, event.setup) : soFar),
    { ...first.setup },
  );
  const starters = first.setup.sides.length;
  return setup.sides.length === starters ? setup : { ...setup, starters };
}

/** The same match with other player ids, in every version. */
export function mapMatchPlayers(match: Match, idFor: (player: string) => string): Match {
  const mapEvent = (event: MatchEvent): MatchEvent => {
    if ((event.type !== 'started' && event.type !== 'amended') || !event.setup.sides) return event;
    const sides = event.setup.sides.map((ids) => ids.map(idFor));
    return { ...event, setup: { ...event.setup, sides } } as MatchEvent;
  };
  return withLogs(
    match.id,
    logsOf(match).map((log) => log.map(mapEvent)),
  );
}

/** Everybody that any version has ever named. */
export function playersNamedIn(match: Match): string[] {
  return logsOf(match)
    .flat()
    .flatMap((event) => ('setup' in event ? (event.setup.sides ?? []).flat() : []));
}
