import { localTime } from '../../core/days.ts';
import type { Seconds } from '../../core/record.ts';
import { type Fixture, isBye } from '../fixture.ts';
import { isLeague, leagueRounds } from '../match-days.ts';
import { isSeatedAhead } from '../settings.ts';
import type { ShownTournament } from '../shown.ts';
import { formatFor } from '../view.ts';
import { isCalling, leastRest } from './calling.ts';
import { forecast, type Session } from './forecast.ts';
import { matchLength, usualMinutes } from './match-length.ts';
import { instantOf, opensAt } from './times.ts';

export interface Timetable {
  /** When each match without a result is likely to begin, or did. */
  starts: ReadonlyMap<Fixture, Seconds>;
  /** When play begins or, once it has, the time that the timetable was made for. */
  from: Seconds;
  /** Null for a league, for a night with no set end, and where nothing is left to play. */
  finish: Seconds | null;
}

/** The game's estimate for a match of the first stage, in minutes. */
export function usualLength({
  settings,
  context,
  fixtures,
  entrants,
  undrawn,
}: ShownTournament): number {
  const sides =
    settings.format !== 'heats'
      ? 2
      : undrawn.rounds > 0
        ? Math.ceil(entrants.length / Math.max(1, undrawn.matches))
        : fixtures.reduce(
            (most, { stage, sides }) =>
              stage.kind === 'table' ? Math.max(most, sides.length) : most,
            2,
          );
  return usualMinutes(context.formatOf(settings.options), Math.max(2, sides));
}

function lengthsIn(view: ShownTournament): Pick<Session, 'lengthOf' | 'undrawn'> {
  const { settings } = view;
  const usual = usualLength(view);
  const atFirst = matchLength(settings, usual, usual);
  const { rounds, matches } = view.undrawn;
  const atOnce = Math.max(1, Math.min(settings.courts ?? matches, matches));
  const flows = isCalling(settings) && isSeatedAhead(settings.format);
  const turns = flows
    ? Math.ceil((rounds * matches) / atOnce)
    : rounds * Math.ceil(matches / atOnce);
  return {
    lengthOf: (fixture) =>
      fixture.stage.kind === 'table'
        ? atFirst
        : matchLength(
            settings,
            usualMinutes(formatFor(view, fixture), fixture.sides.length),
            usual,
          ),
    undrawn: Math.max(turns * atFirst, rounds * (atFirst + leastRest(settings))),
  };
}

type Shared = Omit<Session, 'fixtures' | 'from'>;

/** Each match day is timed by itself, from its own start. One that has passed gets no times. */
function leagueTimes(view: ShownTournament, shared: Shared): Map<Fixture, Seconds> {
  const { settings, now } = shared;
  const today = localTime(now, settings.timeZone ?? 'UTC').date;
  const days = new Map<string, { time: string; fixtures: Fixture[] }>();
  for (const { date, time, fixtures } of leagueRounds(view)) {
    if (date < today || time === null) continue;
    const day = days.get(date) ?? { time, fixtures: [] };
    days.set(date, { ...day, fixtures: day.fixtures.concat(fixtures) });
  }
  return new Map(
    [...days].flatMap(([date, { time, fixtures }]) => {
      const from = instantOf(settings, date, time);
      return [...forecast({ ...shared, settings: { ...settings, date }, fixtures, from }).starts];
    }),
  );
}

/** An estimate, from the results so far. It decides nothing. */
export function timetableOf(view: ShownTournament, now: Seconds): Timetable {
  const { settings, status, entrants, undrawn } = view;
  const fixtures = view.rounds.flatMap((round) => round.fixtures);
  const isOver = fixtures.every((one) => one.result || isBye(one)) && undrawn.rounds === 0;
  if (status === 'finished' || isOver) return { starts: new Map(), from: now, finish: null };

  const atOnce = Math.max(
    1,
    Math.min(settings.courts ?? Infinity, Math.floor(entrants.length / 2)),
  );
  const shared = { settings, now, atOnce, ...lengthsIn(view) };
  if (isLeague(settings)) return { starts: leagueTimes(view, shared), from: now, finish: null };

  const playedAt = fixtures.reduce((last, { at = 0 }) => Math.max(last, at), 0);
  const from = Math.max(opensAt(settings, playedAt), status === 'planned' ? now : view.drawnAt);
  const { starts, finish } = forecast({ ...shared, fixtures, from });
  return { starts, from: Math.max(from, now), finish: undrawn.isOpenEnded ? null : finish };
}

/** The waiting matches that are likely to be called first. */
export function nextInLine({ starts }: Timetable, count: number): Fixture[] {
  return [...starts]
    .filter(([{ due }]) => !due)
    .sort(([, a], [, b]) => a - b)
    .slice(0, count)
    .map(([fixture]) => fixture);
}
