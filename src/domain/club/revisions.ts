import { dequal } from 'dequal';
import { foldMatch, type MatchView } from '../core/fold.ts';
import type { MatchEvent } from '../core/match.ts';
import type { Seconds } from '../core/record.ts';

export const REVISED_FIELDS = ['scores', 'places', 'players', 'date', 'rated'] as const;

export type RevisedField = (typeof REVISED_FIELDS)[number];

export const REVISION_TYPES = ['edited', 'reopened', 'deleted', 'restored'] as const;

/** Something done to a match after it had ended. */
export interface Revision {
  type: (typeof REVISION_TYPES)[number];
  at: Seconds;
  /** What an edit changed. None, when a corrected throw left the result as it was. */
  aspects: RevisedField[];
  scoresBefore: number[];
  scoresAfter: number[];
}

/** Anybody may correct a result for this long. After it, the organiser's PIN is asked for. */
export const CORRECTION_WINDOW: Seconds = 5 * 60;

/** Each costs a replay of the log, so a match with endless undos is not followed all the way. */
const MOST_FOLLOWED = 20;

const REVISING: ReadonlySet<MatchEvent['type']> = new Set([
  'corrected',
  'recorded',
  'retracted',
  'amended',
  'deleted',
  'restored',
] as const);

/** When the result came in. Editing it does not move this, and so cannot restart the five minutes. */
export function endedAt({ history, match }: MatchView): Seconds {
  const ending = history.done.findLast(
    ({ event }) => event.type !== 'corrected' && event.type !== 'recorded',
  );
  return (ending?.event ?? match.events[0])?.at ?? 0;
}

export function isLateEdit(view: MatchView, now: Seconds): boolean {
  return view.status !== 'playing' && now - endedAt(view) > CORRECTION_WINDOW;
}

/** A result that was typed in or imported, with no play behind it. */
export function isTypedIn({ steps, forcedEnd }: MatchView): boolean {
  return steps.length === 0 && forcedEnd?.type === 'recorded';
}

function aspectsOf({ outcome, setup, rated }: MatchView): Record<RevisedField, unknown> {
  return {
    scores: [outcome.scores, outcome.sets],
    places: outcome.places,
    players: setup.sides,
    date: setup.playedAt,
    rated,
  };
}

function revisionBetween(before: MatchView, after: MatchView, at: Seconds): Revision {
  const [was, is] = [aspectsOf(before), aspectsOf(after)];
  let type: Revision['type'] = after.status === 'playing' ? 'reopened' : 'edited';
  if (before.deleted !== after.deleted) type = after.deleted ? 'deleted' : 'restored';
  return {
    type,
    at,
    aspects: REVISED_FIELDS.filter((aspect) => !dequal(was[aspect], is[aspect])),
    scoresBefore: before.outcome.scores,
    scoresAfter: after.outcome.scores,
  };
}

export function revisionsOf({ rules, match: { id, events } }: MatchView): Revision[] {
  const upTo = (length: number): MatchView =>
    foldMatch(rules, { id, events: events.slice(0, length) });
  const edits: { from: number; to: number; at: Seconds }[] = [];
  events.forEach(({ type, at }, position) => {
    if (position < 2 || !REVISING.has(type)) return;
    const last = edits.at(-1);
    // One use of the result form logs the setup and the outcome together.
    const goesWithLast = type === 'recorded' && events[position - 1]?.type === 'amended';
    if (goesWithLast && last?.at === at) last.to = position + 1;
    else edits.push({ from: position, to: position + 1, at });
  });

  return edits.slice(-MOST_FOLLOWED).flatMap(({ from, to, at }) => {
    const before = upTo(from);
    return before.status === 'playing' ? [] : revisionBetween(before, upTo(to), at);
  });
}
