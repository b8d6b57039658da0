import type { MatchEvent } from './match.ts';
import type { Seconds } from './record.ts';

/** Nothing entered for this long was a break, such as a night, and not time in play. */
export const LONGEST_MOVE: Seconds = 20 * 60;

/**
 * A match's clock at its last timed event. It is only shown: no outcome follows from it. Undo
 * passes over a pause without losing it.
 */
export interface PlayClock {
  /** That event's position in the log, and its time on the device that logged it. */
  position: number;
  at: Seconds;
  paused: boolean;
  /** Play time: the time since the match started, less its pauses. */
  time: Seconds;
  /** Play time less its breaks. */
  inPlay: Seconds;
  /** The play time of the last entry, undo or redo. */
  lastMove: Seconds;
}

export function startClock(at: Seconds): PlayClock {
  return { position: 0, at, paused: false, time: 0, inPlay: 0, lastMove: 0 };
}

const TIMED: ReadonlySet<string> = new Set(['entered', 'retracted', 'paused', 'resumed']);

/** Whether an event moves the clock on. An edit or a deletion, perhaps weeks later, does not. */
export function isTimed({ type }: Pick<MatchEvent, 'type'>): boolean {
  return TIMED.has(type);
}

/** The time since the clock's last event, going by the device clock. */
export function timeSince({ paused, at }: PlayClock, now: Seconds): Seconds {
  return paused ? 0 : Math.max(0, now - at);
}

/** The clock after one more event. Playing on ends a pause. */
export function clockAfter(clock: PlayClock, event: MatchEvent, position: number): PlayClock {
  if (!isTimed(event)) return clock;
  const { type, at } = event;
  const taken = clock.paused ? 0 : (event.taken ?? timeSince(clock, at));
  const time = clock.time + taken;
  const played = type === 'entered' && !event.entry.lasting;
  return {
    position,
    at,
    paused: type === 'paused' || (clock.paused && type !== 'resumed' && !played),
    time,
    inPlay: clock.inPlay + (taken > LONGEST_MOVE ? 0 : taken),
    lastMove: played || type === 'retracted' ? time : clock.lastMove,
  };
}
