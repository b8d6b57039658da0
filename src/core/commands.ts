import { isComputer } from './computer.ts';
import { sameContent } from './content.ts';
import { foldMatch, type MatchView } from './fold.ts';
import { LIMITS } from './limits.ts';
import {
  append,
  type Correction,
  type Entry,
  type MatchChange,
  type SetupChanges,
} from './match.ts';
import { ok, type Result, refuse } from './result.ts';
import type { LoggedAction } from './undo-history.ts';

/** What to append to the log, or why not. */
export type Decision = Result<MatchChange[]>;

export function enter(view: MatchView, command: unknown): Decision {
  // Whether a game that play has ended takes one more entry is for its rules to say.
  if (view.closure || view.deleted) return refuse('over');
  const decided = view.rules.decide(view.state, command);
  if (!decided.ok) return decided;
  if (view.steps.length + decided.value.length > LIMITS.entries) return refuse('tooManyEntries');
  return ok(decided.value.map((entry) => ({ type: 'entered', entry })));
}

function isByComputer({ rules, setup }: MatchView, { event }: LoggedAction): boolean {
  return event.type === 'entered' && isComputer(setup, rules.sideOf(event.entry));
}

function retractions(newestLast: readonly number[]): Decision {
  return ok(newestLast.toReversed().map((target) => ({ type: 'retracted', target })));
}

/** The computer's replies go with the move that they answered, so it is the person's turn again. */
export function undo(view: MatchView): Decision {
  const { done } = view.history;
  const from = done.findLastIndex((action) => !isByComputer(view, action));
  return from < 0 ? refuse('nothingToUndo') : retractions(done.slice(from).map(({ id }) => id));
}

export function redo(view: MatchView): Decision {
  const { undone } = view.history;
  if (undone.length === 0) return refuse('nothingToRedo');
  const from = undone.slice(0, -1).findLastIndex(({ action }) => !isByComputer(view, action)) + 1;
  return retractions(undone.slice(from).map(({ retraction }) => retraction));
}

export function abandon(view: MatchView): Decision {
  return view.status === 'playing' ? ok([{ type: 'abandoned' }]) : refuse('over');
}

export function forfeit(view: MatchView, sides: number[]): Decision {
  return view.status === 'playing' ? ok([{ type: 'forfeited', sides }]) : refuse('over');
}

export function amend(setup: SetupChanges): Decision {
  return ok([{ type: 'amended', setup }]);
}

export function togglePause(view: MatchView): Decision {
  if (view.status !== 'playing') return refuse('over');
  return ok([{ type: view.clock.pausedAt === null ? 'paused' : 'resumed' }]);
}

export interface CorrectionPlan<State = unknown, GameEntry extends Entry = Entry> {
  correction: Correction;
  /** The match as it would be. */
  preview: MatchView<State, GameEntry>;
}

/** Works out what replacing an entry (or, with null, removing it) would strike out. */
export function planCorrection<State, GameEntry extends Entry>(
  view: MatchView<State, GameEntry>,
  target: number,
  entry: GameEntry | null,
): Result<CorrectionPlan<State, GameEntry>> {
  const step = view.steps.find(({ id }) => id === target);
  if (!step || step.struck) return refuse('notCorrectable');
  if (sameContent(step.entry, entry)) return refuse('unchanged');
  if (entry && !view.rules.admits(step.before, entry)) return refuse('notCorrectable');

  const draft: Correction = { type: 'corrected', target, entry, struck: [] };
  const preview = foldMatch(view.rules, append(view.match, [draft], view.lastPlayedAt));
  const struck = preview.steps
    .filter((later, index) => later.struck && later.id !== target && !view.steps[index]?.struck)
    .map(({ id }) => id);
  return ok({ correction: { ...draft, struck }, preview });
}

export function correct(view: MatchView, target: number, entry: Entry | null): Decision {
  const plan = planCorrection(view, target, entry);
  return plan.ok ? ok([plan.value.correction]) : plan;
}
