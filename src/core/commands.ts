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

export function undo(view: MatchView): Decision {
  const last = view.history.done.at(-1);
  return last ? ok([{ type: 'retracted', target: last.id }]) : refuse('nothingToUndo');
}

export function redo(view: MatchView): Decision {
  const last = view.history.undone.at(-1);
  return last ? ok([{ type: 'retracted', target: last.retraction }]) : refuse('nothingToRedo');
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
