import type { MatchEvent } from './match.ts';
import type { Seconds } from './record.ts';

/** Each event's play time, and the time since the move before, exactly as format 1 read them. */
export function format1Times(events: readonly MatchEvent[]): { time: Seconds; taken: Seconds }[] {
  let origin = events[0]?.at ?? 0;
  let pausedAt: Seconds | null = null;
  let lastMove = 0;
  return events.map(({ type, at }) => {
    if (type === 'paused') pausedAt ??= at;
    if (pausedAt !== null && (type === 'resumed' || type === 'entered')) {
      origin += at - pausedAt;
      pausedAt = null;
    }
    const time = Math.max(0, (pausedAt ?? at) - origin);
    const taken = Math.max(0, time - lastMove);
    if (type === 'entered' || type === 'retracted') lastMove = time;
    return { time, taken };
  });
}
