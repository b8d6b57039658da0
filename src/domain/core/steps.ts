import type { PlayClock } from './clock.ts';
import type { Rules, Step } from './game.ts';
import type { MatchEvent } from './match.ts';
import type { LoggedAction, UndoHistory } from './undo-history.ts';

type LogLine = Omit<Step, 'before' | 'after' | 'number'>;

/** The position of the earliest step that the event at this position can change. */
export function firstAffected(events: readonly MatchEvent[], position: number): number {
  let id = position;
  let event = events[id];
  while (event?.type === 'retracted' && event.target < id) {
    id = event.target;
    event = events[id];
  }
  if (event?.type === 'corrected') return Math.min(event.target, ...event.struck);
  return event?.type === 'amended' ? 0 : id;
}

/** How many of the items come before a position in the log. It looks from the end. */
function countBefore(items: readonly { id: number }[], position: number): number {
  return items.findLastIndex(({ id }) => id < position) + 1;
}

function actionsFrom({ done, lasting }: UndoHistory, position: number): LoggedAction[] {
  const actions = done.slice(countBefore(done, position));
  const others = lasting.slice(countBefore(lasting, position));
  return others.length === 0 ? actions : [...actions, ...others].sort((a, b) => a.id - b.id);
}

function correctedLines(actions: readonly LoggedAction[]): LogLine[] {
  const lines = new Map<number, LogLine>();
  const change = (id: number, changes: Partial<LogLine>): void => {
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

/** How many of these steps are moves that count. */
export function moveCount(steps: readonly Step[]): number {
  return steps.findLast(({ number }) => number !== null)?.number ?? 0;
}

interface ReplayResult {
  rules: Rules;
  start: unknown;
  history: UndoHistory;
  clocks: readonly PlayClock[];
}

/** Keeps the known steps before a position in the log, and plays the entries from there on. */
export function replayFrom(
  position: number,
  known: readonly Step[],
  { rules, start, history, clocks }: ReplayResult,
): Step[] {
  const steps = known.slice(0, countBefore(known, position));
  let state = steps.at(-1)?.after ?? start;
  let moves = moveCount(steps);
  for (const line of correctedLines(actionsFrom(history, position))) {
    const { id, at, entry, corrected } = line;
    const before = state;
    const struck = line.struck || !rules.admits(before, entry);
    // Nobody entered it, so where it no longer applies there is nothing to show struck out.
    if (struck && entry.lasting) continue;
    const time = clocks[id]?.time ?? 0;
    if (!struck) state = rules.evolve(before, entry, time, time - (clocks[id - 1]?.lastMove ?? 0));
    const number = !struck && rules.isMove(entry) ? ++moves : null;
    steps.push({ id, at, number, entry, corrected, struck, before, after: state });
  }
  return steps;
}
