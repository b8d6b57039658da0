import type { Action, Correction, MatchEvent } from './match.ts';
import type { Seconds } from './record.ts';

export interface LoggedAction {
  id: number;
  event: Action & { at: Seconds };
}

export interface UndoHistory {
  /** The actions in force, oldest first. Undo takes the last. */
  done: LoggedAction[];
  /** The actions that redo can bring back, each with the retraction that took it away. */
  undone: { action: LoggedAction; retraction: number }[];
  /** The entries that Undo passes over, oldest first. */
  lasting: LoggedAction[];
  latest: { how: 'done' | 'undone' | 'redone'; action: LoggedAction } | null;
  /** False when a retraction or correction points at something that it cannot. */
  sound: boolean;
}

function retract(history: UndoHistory, target: number, retraction: number): void {
  const lastDone = history.done.at(-1);
  const lastUndone = history.undone.at(-1);
  if (lastDone?.id === target) {
    history.done.pop();
    history.undone.push({ action: lastDone, retraction });
    history.latest = { how: 'undone', action: lastDone };
  } else if (lastUndone?.retraction === target) {
    history.undone.pop();
    history.done.push(lastUndone.action);
    history.latest = { how: 'redone', action: lastUndone.action };
  } else {
    history.sound = false;
  }
}

export const NO_HISTORY: UndoHistory = {
  done: [],
  undone: [],
  lasting: [],
  latest: null,
  sound: true,
};

export function targetsOf({ target, struck, moved = [] }: Correction): number[] {
  return [target, ...struck, ...moved.map((move) => move.target)];
}

function holdsEntry(event: MatchEvent | undefined): boolean {
  return event?.type === 'entered' || (event?.type === 'corrected' && event.inserts === true);
}

function note(history: UndoHistory, action: LoggedAction): void {
  history.latest = { how: 'done', action };
  if (action.event.type === 'entered' && action.event.entry.lasting) {
    history.lasting.push(action);
  } else {
    history.done.push(action);
    history.undone = [];
  }
}

/** Goes on from the history of the events before position `from`. */
export function extendHistory(
  before: UndoHistory,
  events: readonly MatchEvent[],
  from: number,
): UndoHistory {
  const history: UndoHistory = {
    ...before,
    done: before.done.slice(),
    undone: before.undone.slice(),
    lasting: before.lasting.slice(),
  };
  events.slice(from).forEach((event, index) => {
    const id = from + index;
    switch (event.type) {
      case 'retracted':
        retract(history, event.target, id);
        break;
      case 'corrected':
        history.sound &&= targetsOf(event).every(
          (target) => target < id && holdsEntry(events[target]),
        );
        note(history, { id, event });
        break;
      case 'entered':
      case 'recorded':
      case 'forfeited':
      case 'abandoned':
        note(history, { id, event });
    }
  });
  return history;
}

export function undoHistory(events: readonly MatchEvent[]): UndoHistory {
  return extendHistory(NO_HISTORY, events, 0);
}
