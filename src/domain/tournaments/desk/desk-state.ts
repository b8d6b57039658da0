import { dequal } from 'dequal';
import type { Seconds } from '../../core/record.ts';
import type { Entrant, TournamentEvent } from '../tournament.ts';
import type { Call } from './settings.ts';

/** What a tournament's log says of its desk. */
export interface DeskState {
  /** Entrant ids. */
  checkedIn: Set<string>;
  /** The no-shows who were left out of the draw. */
  dropped: Entrant[];
  /** By fixture id. */
  calls: Map<string, Call>;
  /** When the draw, or the latest round, was made. */
  drawnAt: Seconds;
}

export function emptyDesk(): DeskState {
  return { checkedIn: new Set(), dropped: [], calls: new Map(), drawnAt: 0 };
}

/** An event, with its entrant and its fixture under the ids that stand for them. */
interface Reading {
  event: TournamentEvent;
  index: number;
  entrant: Entrant | undefined;
  fixture: string;
}

/** Runs after the rest of the fold has taken the event. `start` is the index of the draw that stands. */
export function applyToDesk(
  desk: DeskState & { start: number | null },
  { event, index, entrant, fixture }: Reading,
): void {
  const isDrawn = desk.start !== null;
  const call = desk.calls.get(fixture);
  switch (event.type) {
    case 'checkedIn':
      if (entrant) desk.checkedIn[event.here ? 'add' : 'delete'](entrant.id);
      break;
    case 'removed':
      if (isDrawn || !entrant) break;
      desk.dropped = desk.dropped.filter(({ players }) => !dequal(players, entrant.players));
      if (event.absent) desk.dropped.push(entrant);
      else desk.checkedIn.delete(entrant.id);
      break;
    case 'started':
    case 'unstarted':
      if (isDrawn && desk.start !== index) break;
      desk.calls = new Map();
      desk.drawnAt = event.at;
      break;
    case 'paired':
      desk.drawnAt = event.at;
      break;
    case 'called':
      if (!isDrawn) break;
      if (event.court) desk.calls.set(fixture, { court: event.court, order: index, stands: true });
      else if (call) call.stands = false;
      break;
    case 'moved':
      if (call) Object.assign(call, { court: event.court ?? call.court, stands: false });
      break;
  }
}
