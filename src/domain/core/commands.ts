import { isComputer } from './computer.ts';
import type { MatchView } from './fold.ts';
import { LIMITS } from './limits.ts';
import type { Entry, MatchChange, SetupChanges } from './match.ts';
import { ok, type Result, refuse } from './result.ts';
import type { LoggedAction } from './undo-history.ts';

/** What to append to the log, or why not. */
export type MatchDecision = Result<MatchChange[]>;

/** Only the entries in force count, and none that a clock made. */
export function passesLimit({ steps }: MatchView, added: readonly Entry[]): boolean {
  if (steps.length + added.length <= LIMITS.entries) return false;
  const entries = [...steps.map(({ entry }) => entry), ...added];
  return entries.filter(({ lasting }) => !lasting).length > LIMITS.entries;
}

export function enter(view: MatchView, command: unknown): MatchDecision {
  // Whether a game that play has ended takes one more entry is for its rules to say.
  if (view.forcedEnd || view.deleted) return refuse('over');
  const decided = view.rules.decide(view.state, command);
  if (!decided.ok) return decided;
  if (passesLimit(view, decided.value)) return refuse('tooManyEntries');
  return ok(decided.value.map((entry) => ({ type: 'entered', entry })));
}

function isByComputer({ rules, setup }: MatchView, { event }: LoggedAction): boolean {
  return event.type === 'entered' && isComputer(setup, rules.sideOf(event.entry));
}

function retractions(newestLast: readonly number[]): MatchDecision {
  return ok(newestLast.toReversed().map((target) => ({ type: 'retracted', target })));
}

/** The computer's replies go with the move that they answered, so it is the person's turn again. */
export function undo(view: MatchView): MatchDecision {
  const { done } = view.history;
  const from = done.findLastIndex((action) => !isByComputer(view, action));
  return from < 0 ? refuse('nothingToUndo') : retractions(done.slice(from).map(({ id }) => id));
}

export function redo(view: MatchView): MatchDecision {
  const { undone } = view.history;
  if (undone.length === 0) return refuse('nothingToRedo');
  const from = undone.slice(0, -1).findLastIndex(({ action }) => !isByComputer(view, action)) + 1;
  return retractions(undone.slice(from).map(({ retraction }) => retraction));
}

export function abandon(view: MatchView): MatchDecision {
  return view.status === 'playing' ? ok([{ type: 'abandoned' }]) : refuse('over');
}

export function forfeit(view: MatchView, sides: number[]): MatchDecision {
  return view.status === 'playing' ? ok([{ type: 'forfeited', sides }]) : refuse('over');
}

export function amend(setup: SetupChanges): MatchDecision {
  return ok([{ type: 'amended', setup }]);
}

export function togglePause(view: MatchView): MatchDecision {
  if (view.status !== 'playing') return refuse('over');
  return ok([{ type: view.clock.paused ? 'resumed' : 'paused' }]);
}

export function hasRunningClocks({ rules, state, status, clock, deleted }: MatchView): boolean {
  return status === 'playing' && !deleted && !clock.paused && (rules.hasClocks?.(state) ?? false);
}

/** For a game that is put down. One that has no clock running needs no event. */
export function stopClocks(view: MatchView): MatchDecision {
  return hasRunningClocks(view) ? ok([{ type: 'paused' }]) : refuse('unchanged');
}
