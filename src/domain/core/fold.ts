import { clockAfter, type PlayClock, startClock } from './clock.ts';
import { computerSide } from './computer.ts';
import type { Rules, RulesLookup, Step } from './game.ts';
import {
  type Action,
  type Entry,
  type ForcedEnd,
  type Match,
  type MatchEvent,
  type Outcome,
  type Setup,
  setupOf,
} from './match.ts';
import { placesBy } from './places.ts';
import type { Seconds } from './record.ts';
import { firstAffected, replayFrom } from './steps.ts';
import { extendHistory, NO_HISTORY, type UndoHistory } from './undo-history.ts';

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
  forcedEnd: ForcedEnd | null;
  forfeited: boolean;
  /** As set up unless the rules were bent; the Rated switch overrides that, where it `canBeRated`. */
  rated: boolean;
  clock: PlayClock;
  /** The clock after each event. */
  clocks: readonly PlayClock[];
  history: UndoHistory;
  /** The time of the last thing played. Correcting a game later does not lengthen it. */
  lastPlayedAt: Seconds;
  deleted: boolean;
  /** Its own log says that its tournament does not count it. */
  isVoid: boolean;
}

function afterForfeit(outcome: Outcome, forfeiting: readonly number[]): Outcome {
  const last = outcome.places.length;
  const ranks = outcome.places.map((place, side) => (forfeiting.includes(side) ? last + 1 : place));
  return { ...outcome, places: placesBy(ranks, (a, b) => a - b) };
}

function forcedEndIn(action: Action): ForcedEnd | null {
  if (action.type === 'entered') return null;
  if (action.type !== 'corrected') return action;
  return action.kept ? { type: 'recorded', outcome: action.kept } : null;
}

/** Not against the computer, and not once a side has joined under way. */
export function canBeRated(setup: Setup, { places }: Outcome): boolean {
  return computerSide(setup) === null && places.length <= (setup.starters ?? Infinity);
}

/** `known` is what follows from the start of the log, with a clock for each event that it covers. */
function foldOn<State, GameEntry extends Entry>(
  rules: Rules<State, GameEntry>,
  match: Match,
  known: Pick<MatchView, 'steps' | 'history' | 'clocks'>,
): MatchView<State, GameEntry> {
  const { events } = match;
  const setup = setupOf(match);
  const history = extendHistory(known.history, events, known.clocks.length);
  const clocks = known.clocks.slice();
  let clock = clocks.at(-1) ?? startClock(events[0]?.at ?? 0);
  let from = clocks.length;
  for (const event of events.slice(from)) {
    if (from > 0) from = Math.min(from, firstAffected(events, clocks.length));
    clock = clockAfter(clock, event, clocks.length);
    clocks.push(clock);
  }
  const start = rules.start(setup);
  // The log was checked against these rules' schemas when it was read.
  const steps = replayFrom(from, known.steps, { rules, start, history, clocks }) as Step<
    State,
    GameEntry
  >[];
  const state = steps.at(-1)?.after ?? start;

  let status: MatchStatus = rules.turn(state) === null ? 'finished' : 'playing';
  let outcome = rules.outcome(state);
  let forcedEnd: ForcedEnd | null = null;
  for (const { event } of history.done) {
    const closing = forcedEndIn(event);
    if (!closing) continue;
    forcedEnd = closing;
    status = forcedEnd.type === 'abandoned' ? 'abandoned' : 'finished';
    if (forcedEnd.type === 'recorded') outcome = forcedEnd.outcome;
    if (forcedEnd.type === 'forfeited') outcome = afterForfeit(outcome, forcedEnd.sides);
  }

  const switched = match.events.some((event) => event.type === 'amended' && 'rated' in event.setup);
  const removal = match.events.findLast(({ type }) => type === 'deleted' || type === 'restored');
  const exclusion = match.events.findLast(({ type }) => type === 'voided' || type === 'reinstated');
  return {
    id: match.id,
    match,
    rules,
    // Somebody whose joining was undone is still in the log.
    setup: setup.starters
      ? { ...setup, sides: setup.sides.slice(0, outcome.places.length) }
      : setup,
    steps,
    state,
    status,
    outcome,
    forcedEnd,
    forfeited: forcedEnd?.type === 'forfeited',
    rated: setup.rated && canBeRated(setup, outcome) && (switched || !rules.isBent?.(state)),
    clock,
    clocks,
    history,
    lastPlayedAt: steps.findLast((step) => !step.struck)?.at ?? setup.playedAt,
    deleted: removal?.type === 'deleted',
    isVoid: exclusion?.type === 'voided',
  };
}

export function foldMatch<State, GameEntry extends Entry>(
  rules: Rules<State, GameEntry>,
  match: Match,
): MatchView<State, GameEntry> {
  return foldOn(rules, match, { steps: [], history: NO_HISTORY, clocks: [] });
}

/** The view with these events appended. Only the steps that they can change are played again. */
export function extendView<State, GameEntry extends Entry>(
  view: MatchView<State, GameEntry>,
  events: readonly MatchEvent[],
): MatchView<State, GameEntry> {
  return foldOn(view.rules, { ...view.match, events: view.match.events.concat(events) }, view);
}

/** Given an earlier view of the same log, it goes on from there. */
export function foldWith(
  rulesFor: RulesLookup,
  match: Match,
  earlier?: MatchView | null,
): MatchView {
  if (earlier?.match.events.every((event, position) => event === match.events[position])) {
    return foldOn(earlier.rules, match, earlier);
  }
  const rules = rulesFor(setupOf(match).game);
  if (!rules) throw new Error(`The rules of match ${match.id} are not loaded`);
  return foldMatch(rules, match);
}

/** The time in play up to the last thing played, without pauses and breaks. */
export function durationOf({ steps, clocks }: MatchView): Seconds {
  return clocks[steps.findLast((step) => !step.struck)?.id ?? 0]?.inPlay ?? 0;
}

export function comparePlayOrder(a: MatchView, b: MatchView): number {
  return (
    a.setup.playedAt - b.setup.playedAt ||
    a.setup.sequence - b.setup.sequence ||
    (a.id < b.id ? -1 : 1)
  );
}
