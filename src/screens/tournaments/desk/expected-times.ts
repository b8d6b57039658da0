import { memoize } from 'es-toolkit';
import { useEffect, useReducer } from 'preact/hooks';
import { knownZone, localTime } from '../../../domain/core/days.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { MINUTE } from '../../../domain/tournaments/desk/settings.ts';
import { type Timetable, timetableOf } from '../../../domain/tournaments/desk/timetable.ts';
import type { Fixture } from '../../../domain/tournaments/fixture.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import { timetableText as t } from '../../../i18n/desk.ts';
import { locale } from '../../../i18n/format.ts';
import { now } from '../../../store/clock-and-ids.ts';

const known = new WeakMap<object, { minute: Seconds; timetable: Timetable }>();

/** Worked out once a minute, however many rows ask. */
export function currentTimetable(view: ShownTournament): Timetable {
  const minute = now() - (now() % MINUTE);
  const last = known.get(view.fixtures);
  if (last?.minute === minute) return last.timetable;
  const timetable = timetableOf(view, minute);
  known.set(view.fixtures, { minute, timetable });
  return timetable;
}

export function hasTimetable({ settings }: ShownTournament): boolean {
  const { timeZone, courts, startTime } = settings;
  return Boolean(timeZone && (isLeague(settings) ? courts : startTime));
}

/** Renders again each minute, since a match that runs over moves those behind it. */
export function useMovingTimes(view: ShownTournament): void {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const isMoving = view.status !== 'finished' && hasTimetable(view);
  useEffect(() => {
    const timer = isMoving ? setInterval(() => render(), MINUTE * 1000) : undefined;
    return () => clearInterval(timer);
  }, [isMoving]);
}

const zoneNamed = memoize(knownZone);

const clocks = memoize((key: string) => {
  const [timeZone, withDay] = key.split(' ');
  const day = withDay ? ({ day: 'numeric', month: 'short' } as const) : {};
  return new Intl.DateTimeFormat(locale(), {
    ...day,
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
  });
});

/** By the clocks at the event, and with the day if that is neither the event's nor today. */
export function clockText({ settings }: ShownTournament, at: Seconds): string {
  const zone = zoneNamed(settings.timeZone ?? 'UTC');
  const { date } = localTime(at, zone);
  const isPlain = isLeague(settings) || [settings.date, localTime(now(), zone).date].includes(date);
  return clocks(isPlain ? zone : `${zone} day`).format(at * 1000);
}

/** Such as "about 14:20". Null for a match that is on its court, and without a timetable. */
export function expectedText(view: ShownTournament, fixture: Fixture): string | null {
  if (fixture.restsUntil) return t.restsUntil(clockText(view, fixture.restsUntil));
  if (!hasTimetable(view)) return null;
  const start = currentTimetable(view).starts.get(fixture);
  const isOn = fixture.due && !fixture.queued && (start ?? 0) <= now();
  return start === undefined || isOn ? null : t.about(clockText(view, start));
}

/** Such as "Expected finish: about 17:40". */
export function finishText(view: ShownTournament): string | null {
  const finish = hasTimetable(view) ? currentTimetable(view).finish : null;
  return finish === null ? null : t.finish(clockText(view, finish));
}
