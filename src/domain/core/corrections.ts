import { dequal } from 'dequal';
import { type MatchDecision, passesLimit } from './commands.ts';
import { extendView, type MatchView } from './fold.ts';
import type { Step } from './game.ts';
import type { Correction, Entry } from './match.ts';
import { ok, type Result, refuse } from './result.ts';

export interface CorrectionOptions {
  /** The entry goes before the target, which stays. */
  inserts?: boolean;
  /** Each later move goes to whoever is then due. */
  movesAlong?: boolean;
}

export interface CorrectionPlan<State = unknown, GameEntry extends Entry = Entry> {
  correction: Correction;
  /** The match as it would be. */
  preview: MatchView<State, GameEntry>;
}

/** Plays the later steps on from a position, and gives those that change hands. */
function movedAlong<State, GameEntry extends Entry>(
  { rules }: MatchView<State, GameEntry>,
  from: State,
  later: readonly Step<State, GameEntry>[],
): NonNullable<Correction['moved']> {
  let state = from;
  return later.flatMap((step) => {
    const entry = rules.byWhoIsDue?.(state, step.entry) ?? step.entry;
    if (step.struck || !rules.admits(state, entry)) return [];
    state = rules.evolve(state, entry, 0, 0);
    return dequal(entry, step.entry) ? [] : { target: step.id, entry };
  });
}

/** Works out what replacing an entry (or, with null, removing it) would do to the later ones. */
export function planCorrection<State, GameEntry extends Entry>(
  view: MatchView<State, GameEntry>,
  target: number,
  entry: GameEntry | null,
  { inserts, movesAlong }: CorrectionOptions = {},
): Result<CorrectionPlan<State, GameEntry>> {
  const { rules, steps } = view;
  const step = steps.find(({ id }) => id === target);
  if (!step || step.struck || step.entry.lasting) return refuse('notCorrectable');
  if (inserts ? !entry : dequal(step.entry, entry)) return refuse('unchanged');
  if (entry && !rules.admits(step.before, entry)) return refuse('notCorrectable');
  if (entry && inserts && passesLimit(view, [entry])) return refuse('tooManyEntries');

  const after = entry ? rules.evolve(step.before, entry, 0, 0) : step.before;
  const later = steps.slice(steps.indexOf(step) + (inserts ? 0 : 1));
  const moved = movesAlong ? movedAlong(view, after, later) : [];
  const draft: Correction = {
    type: 'corrected',
    target,
    entry,
    struck: [],
    ...(inserts && { inserts }),
    ...(moved.length > 0 && { moved }),
  };
  const preview = extendView(view, [{ ...draft, at: view.lastPlayedAt }]);
  const counted = new Set(later.filter(({ struck }) => !struck).map(({ id }) => id));
  const struck = preview.steps.flatMap(({ id, struck }) => (struck && counted.has(id) ? id : []));
  return ok({ correction: { ...draft, struck }, preview });
}

export function correct(
  view: MatchView,
  target: number,
  entry: Entry | null,
  options?: CorrectionOptions,
): MatchDecision {
  const plan = planCorrection(view, target, entry, options);
  return plan.ok ? ok([plan.value.correction]) : plan;
}

/** Corrects the sheet of a finished match, and lets its result stand. */
export function correctKeepingResult(
  view: MatchView,
  target: number,
  entry: Entry | null,
  options?: CorrectionOptions,
): MatchDecision {
  if (view.status !== 'finished') return refuse('notCorrectable');
  const plan = planCorrection(view, target, entry, options);
  return plan.ok ? ok([{ ...plan.value.correction, kept: view.outcome }]) : plan;
}
