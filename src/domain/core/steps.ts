import type { PlayClock } from './clock.ts';
import type { Rules, Step } from './game.ts';
import type { MatchEvent } from './match.ts';
import { type LoggedAction, targetsOf, type UndoHistory } from './undo-history.ts';

interface LogLine extends Omit<Step, 'before' | 'after' | 'number'> {
  /** The event whose clock it has. */
  timedBy: number;
}

/** An inserted entry stands at the place of the entry that it was put before. */
function placeOf(events: readonly MatchEvent[], id: number): number {
  const event = events[id];
  return event?.type === 'corrected' && event.target < id ? placeOf(events, event.target) : id;
}

/** The position of the earliest step that the event at this position can change. */
export function firstAffected(events: readonly MatchEvent[], position: number): number {
  let id = position;
  let event = events[id];
  while (event?.type === 'retracted' && event.target < id) {
    id = event.target;
    event = events[id];
  }
  if (event?.type === 'corrected')
    return Math.min(...targetsOf(event).map((target) => placeOf(events, target)));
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
  const lines: LogLine[] = [];
  const byId = new Map<number, LogLine>();
  const add = (line: LogLine, position: number): void => {
    lines.splice(position, 0, line);
    byId.set(line.id, line);
  };
  const change = (id: number, changes: Partial<LogLine>): void => {
    Object.assign(byId.get(id) ?? {}, changes);
  };
  for (const { id, event } of actions) {
    if (event.type === 'entered') {
      const { at, entry } = event;
      add({ id, at, entry, corrected: false, struck: false, timedBy: id }, lines.length);
    } else if (event.type === 'corrected') {
      const { entry, inserts, moved = [] } = event;
      const target = byId.get(event.target);
      if (!inserts) change(event.target, entry ? { entry, corrected: true } : { struck: true });
      else if (target && entry)
        add({ ...target, id, entry, corrected: true, struck: false }, lines.indexOf(target));
      for (const move of moved) change(move.target, { entry: move.entry });
      for (const struck of event.struck) change(struck, { struck: true });
    }
  }
  return lines;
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
    const { id, at, entry, corrected, timedBy } = line;
    const before = state;
    const struck = line.struck || !rules.admits(before, entry);
    // Nobody entered it, so where it no longer applies there is nothing to show struck out.
    if (struck && entry.lasting) continue;
    const time = clocks[timedBy]?.time ?? 0;
    const taken = time - (clocks[timedBy - 1]?.lastMove ?? 0);
    if (!struck) state = rules.evolve(before, entry, time, taken);
    const number = !struck && rules.isMove(entry) ? ++moves : null;
    steps.push({ id, at, number, entry, corrected, struck, before, after: state });
  }
  return steps;
}
