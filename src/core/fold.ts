import { type PlayClock, readClock, type Timing } from './clock.ts';
import { computerSide } from './computer.ts';
import type { Rules, RulesLookup, Step } from './game.ts';
import { originalId } from './ids.ts';
import {
  type Closure,
  type Entry,
  type Match,
  type Outcome,
  type Setup,
  setupOf,
} from './match.ts';
import { placesBy } from './places.ts';
import type { Seconds } from './record.ts';
import { type LoggedAction, type UndoHistory, undoHistory } from './undo-history.ts';

export type MatchStatus = 'playing' | 'finished' | 'abandoned';

/** Everything that follows from a match's log. None of it is stored. */
export interface MatchView<State = unknown, GameEntry extends Entry = Entry> {
  id: string;
  match: Match;
  rules: Rules<State, GameEntry>;
  setup: Setup;
  steps: Step<State, GameEntry>[];
  state: State;
  status: MatchStatus;
  outcome: Outcome;
  /** What ended it, unless play did. */
  closure: Closure | null;
  forfeited: boolean;
  /** As set up unless the rules were bent; the Rated switch has the last word. Never against the computer. */
  rated: boolean;
  clock: PlayClock;
  history: UndoHistory;
  /** The time of the last thing played. Correcting a game later does not lengthen it. */
  lastPlayedAt: Seconds;
  deleted: boolean;
  /** The other copy of a diverged match, which counts nowhere until the user chooses it. */
  contested: boolean;
}

type Line = Omit<Step, 'before' | 'after'>;

function correctedLines(actions: readonly LoggedAction[]): Line[] {
  const lines = new Map<number, Line>();
  const change = (id: number, changes: Partial<Line>): void => {
    const line = lines.get(id);
    if (line) Object.assign(line, changes);
  };
  for (const { id, event } of actions) {
    if (event.type === 'entered') {
      lines.set(id, { id, at: event.at, entry: event.entry, corrected: false, struck: false });
    } else if (event.type === 'corrected') {
      change(
        event.target,
        event.entry ? { entry: event.entry, corrected: true } : { struck: true },
      );
      for (const struck of event.struck) change(struck, { struck: true });
    }
  }
  return [...lines.values()];
}

function playLines(rules: Rules, start: unknown, lines: readonly Line[], times: Timing[]): Step[] {
  let state = start;
  return lines.map((line) => {
    const before = state;
    const struck = line.struck || !rules.admits(before, line.entry);
    const { time = 0, taken = 0 } = times[line.id] ?? {};
    if (!struck) state = rules.evolve(before, line.entry, time, taken);
    return { ...line, struck, before, after: state };
  });
}

function afterForfeit(outcome: Outcome, forfeiting: readonly number[]): Outcome {
  const last = outcome.places.length;
  const ranks = outcome.places.map((place, side) => (forfeiting.includes(side) ? last + 1 : place));
  return { ...outcome, places: placesBy(ranks, (a, b) => a - b) };
}

export function foldMatch<State, GameEntry extends Entry>(
  rules: Rules<State, GameEntry>,
  match: Match,
): MatchView<State, GameEntry> {
  const setup = setupOf(match);
  const history = undoHistory(match.events);
  const { clock, times } = readClock(match.events);
  const start = rules.start(setup);
  const lines = correctedLines(history.done);
  // The log was checked against these rules' schemas when it was read.
  const steps = playLines(rules, start, lines, times) as Step<State, GameEntry>[];
  const state = steps.at(-1)?.after ?? start;

  let status: MatchStatus = rules.turn(state) === null ? 'finished' : 'playing';
  let outcome = rules.outcome(state);
  let closure: Closure | null = null;
  for (const { event } of history.done) {
    if (event.type === 'entered' || event.type === 'corrected') continue;
    closure = event;
    status = event.type === 'abandoned' ? 'abandoned' : 'finished';
    if (event.type === 'recorded') outcome = event.outcome;
    if (event.type === 'forfeited') outcome = afterForfeit(outcome, event.sides);
  }

  const switched = match.events.some((event) => event.type === 'amended' && 'rated' in event.setup);
  const removal = match.events.findLast(({ type }) => type === 'deleted' || type === 'restored');
  const chosen = match.events.some((event) => event.type === 'chosen' && event.copy === match.id);
  return {
    id: match.id,
    match,
    rules,
    setup,
    steps,
    state,
    status,
    outcome,
    closure,
    forfeited: closure?.type === 'forfeited',
    rated: setup.rated && computerSide(setup) === null && (switched || !rules.isBent?.(state)),
    clock,
    history,
    lastPlayedAt: steps.findLast((step) => !step.struck)?.at ?? setup.playedAt,
    deleted: removal?.type === 'deleted',
    contested: originalId(match.id) !== match.id && !chosen,
  };
}

export function foldWith(rulesFor: RulesLookup, match: Match): MatchView {
  const rules = rulesFor(setupOf(match).game);
  if (!rules) throw new Error(`The rules of match ${match.id} are not loaded`);
  return foldMatch(rules, match);
}

/** From the first event and not from `playedAt`, which can be edited. */
export function durationOf(view: MatchView): Seconds {
  return Math.max(0, view.lastPlayedAt - (view.match.events[0]?.at ?? 0));
}

export function comparePlayOrder(a: MatchView, b: MatchView): number {
  return (
    a.setup.playedAt - b.setup.playedAt ||
    a.setup.sequence - b.setup.sequence ||
    (a.id < b.id ? -1 : 1)
  );
}
