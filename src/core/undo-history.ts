import type { Action, MatchEvent } from './match.ts';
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

export function undoHistory(events: readonly MatchEvent[]): UndoHistory {
  const history: UndoHistory = { done: [], undone: [], latest: null, sound: true };
  events.forEach((event, id) => {
    switch (event.type) {
      case 'retracted':
        retract(history, event.target, id);
        break;
      case 'entered':
      case 'corrected':
      case 'recorded':
      case 'forfeited':
      case 'abandoned': {
        if (event.type === 'corrected') {
          history.sound &&= [event.target, ...event.struck].every(
            (target) => target < id && events[target]?.type === 'entered',
          );
        }
        const action = { id, event };
        history.done.push(action);
        history.undone = [];
        history.latest = { how: 'done', action };
      }
    }
  });
  return history;
}
