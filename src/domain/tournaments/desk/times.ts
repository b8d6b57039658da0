import { memoize } from 'es-toolkit';
import { localTime, startOfDayIn } from '../../core/days.ts';
import type { Seconds } from '../../core/record.ts';
import type { TournamentSettings } from '../settings.ts';
import { MINUTE } from './settings.ts';

export type TimeSettings = Pick<TournamentSettings, 'date' | 'startTime' | 'timeZone'>;

const instants = memoize((key: string): Seconds => {
  const [date = '', time = '', zone = ''] = key.split(' ');
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const seconds = (hours * 60 + minutes) * MINUTE;
  const guess = startOfDayIn(date, zone) + seconds;
  // The clocks may have changed since midnight.
  const shown = localTime(guess, zone);
  return shown.date === date ? guess + seconds - shown.seconds : guess - 60 * MINUTE;
});

/** When the clocks at the event show `time`, as HH:MM, on `date`. */
export function instantOf({ timeZone = 'UTC' }: TimeSettings, date: string, time: string): Seconds {
  return instants(`${date} ${time} ${timeZone}`);
}

/** A match's time has no date. It is on the event's day or, once that has passed, on that of `now`. */
export function bookedAt(settings: TimeSettings, time: string, now: Seconds): Seconds {
  const today = localTime(now, settings.timeZone ?? 'UTC').date;
  const hasPassed = today > settings.date;
  return instantOf(settings, hasPassed ? today : settings.date, time);
}

/** Its start time, unless play began earlier that day. `playedAt` is the latest start or result. */
export function opensAt(settings: TimeSettings, playedAt: Seconds): Seconds {
  const { date, startTime } = settings;
  if (!startTime) return 0;
  const start = instantOf(settings, date, startTime);
  return playedAt >= instantOf(settings, date, '00:00') ? Math.min(start, playedAt) : start;
}
