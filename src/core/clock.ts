import type { MatchEvent } from './match.ts';
import type { Seconds } from './record.ts';

/**
 * Play time is the time since a match started, less its pauses. It is read from the log alone, so
 * a locked screen or a reload cannot stop it, and undo passes over a pause without losing it.
 */
export interface PlayClock {
  /** When play time was zero, moved on by each pause that has ended. */
  origin: Seconds;
  pausedAt: Seconds | null;
  /** The play time of the last entry, undo or redo. */
  lastMove: Seconds;
}

export function playTime({ origin, pausedAt }: PlayClock, now: Seconds): Seconds {
  return Math.max(0, (pausedAt ?? now) - origin);
}

export interface Timing {
  time: Seconds;
  /** The play time since the entry, undo or redo before. */
  taken: Seconds;
}

/** The clock as it stands, and the timing of each event. Playing on ends a pause. */
export function readClock(events: readonly MatchEvent[]): { clock: PlayClock; times: Timing[] } {
  const clock: PlayClock = { origin: events[0]?.at ?? 0, pausedAt: null, lastMove: 0 };
  const times = events.map(({ type, at }) => {
    if (type === 'paused') clock.pausedAt ??= at;
    if (clock.pausedAt !== null && (type === 'resumed' || type === 'entered')) {
      clock.origin += at - clock.pausedAt;
      clock.pausedAt = null;
    }
    const time = playTime(clock, at);
    const taken = Math.max(0, time - clock.lastMove);
    if (type === 'entered' || type === 'retracted') clock.lastMove = time;
    return { time, taken };
  });
  return { clock, times };
}
