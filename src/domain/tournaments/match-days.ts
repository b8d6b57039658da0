// A league: a round robin whose rounds each have a day. A match is played on the day of its round.
import { uniqBy } from 'es-toolkit';
import { compareText } from '../core/content.ts';
import { addDays, daysBetween } from '../core/days.ts';
import type { Seconds } from '../core/record.ts';
import { ok, refuse } from '../core/result.ts';
import type { TournamentDecision } from './decision.ts';
import { type Fixture, isBye, isLive } from './fixture.ts';
import type { MatchDay, TournamentSettings } from './settings.ts';
import type { TournamentChange } from './tournament.ts';

export const DAYS_A_WEEK = 7;

/** Makes a round robin a league that meets once a week, from the day in `date`. */
export function leagueSettings(): Pick<TournamentSettings, 'format' | 'matchDays'> {
  return { format: 'roundRobin', matchDays: { everyDays: DAYS_A_WEEK, time: '18:00' } };
}

export function isLeague({
  format,
  matchDays,
}: Pick<TournamentSettings, 'format' | 'matchDays'>): boolean {
  return format === 'roundRobin' && Boolean(matchDays);
}

export interface Dated {
  settings: Pick<TournamentSettings, 'format' | 'date' | 'matchDays'>;
  roundDays: Readonly<Record<number, MatchDay>>;
}

interface DatedRounds extends Dated {
  rounds: readonly { number: number; fixtures: Fixture[] }[];
}

/** A round of a league, with its matches and without its byes. */
export interface LeagueRound extends MatchDay {
  number: number;
  fixtures: Fixture[];
}

/** The day that the settings give a round. Null outside a league. */
export function usualDay(settings: Dated['settings'], round: number): MatchDay | null {
  const { date, matchDays } = settings;
  if (!matchDays || !isLeague(settings)) return null;
  return { date: addDays(date, (round - 1) * matchDays.everyDays), time: matchDays.time };
}

/** Null outside a league. */
export function dayOfRound({ settings, roundDays }: Dated, round: number): MatchDay | null {
  const usual = usualDay(settings, round);
  return usual && (roundDays[round] ?? usual);
}

/** In the order of their days. Empty outside a league. */
export function leagueRounds(view: DatedRounds): LeagueRound[] {
  if (!isLeague(view.settings)) return [];
  return view.rounds
    .flatMap(({ number, fixtures: all }) => {
      const day = dayOfRound(view, number);
      const fixtures = all.filter((fixture) => !isBye(fixture));
      return day && fixtures.length > 0 ? { ...day, number, fixtures } : [];
    })
    .sort((a, b) => compareText(a.date, b.date) || compareText(a.time ?? '', b.time ?? ''));
}

/** The rounds that have matches left, with only those. */
export function roundsLeft(view: DatedRounds): LeagueRound[] {
  return leagueRounds(view)
    .map((round) => ({ ...round, fixtures: round.fixtures.filter(({ result }) => !result) }))
    .filter(({ fixtures }) => fixtures.length > 0);
}

/**
 * What a league has to show on a day: that day's matches, then earlier ones that can be caught up,
 * and between match days those of the next. A match that is being played is always among them.
 */
export function roundsToPlay(view: DatedRounds, today: string): LeagueRound[] {
  const left = roundsLeft(view);
  const next = left.find(({ date }) => date >= today)?.date;
  return left
    .map((round) => {
      const { date } = round;
      const isShown = (fixture: Fixture): boolean =>
        date === next || isLive(fixture) || (date < today && fixture.due);
      return { ...round, fixtures: round.fixtures.filter(isShown) };
    })
    .filter(({ fixtures }) => fixtures.length > 0)
    .sort((a, b) => Number(b.date === today) - Number(a.date === today));
}

/** The matches of a day that are first on their courts and not begun, from `seconds` after midnight. */
export function calledOn(view: DatedRounds, date: string, seconds: Seconds): Fixture[] {
  const hasCome = (time: string | null): boolean => {
    const [hours = 0, minutes = 0] = (time ?? '0:0').split(':').map(Number);
    return (hours * 60 + minutes) * 60 <= seconds;
  };
  const left = roundsLeft(view)
    .filter((round) => round.date === date)
    .flatMap(({ time, fixtures }) =>
      fixtures.filter((one) => isLive(one) || hasCome(one.time ?? time)),
    );
  const inOrder = [...left.filter(isLive), ...left];
  return uniqBy(inOrder, ({ court }) => court).filter((fixture) => !isLive(fixture));
}

/**
 * Gives a round another day, or with null its usual one. With `shiftsLater`, the rounds that follow
 * it and have no result move by as many days.
 */
export function dateRound(
  view: DatedRounds,
  round: number,
  day: MatchDay | null,
  shiftsLater = false,
): TournamentDecision {
  const [before, usual] = [dayOfRound(view, round), usualDay(view.settings, round)];
  if (!before || !usual) return refuse('gone');
  const shift = daysBetween(before.date, (day ?? usual).date);
  const later = leagueRounds(view).filter(
    ({ number, fixtures }) => number > round && !fixtures.some(({ match }) => match),
  );
  // A round that is on its usual day goes on following the settings.
  const dated = (number: number, to: MatchDay | null): TournamentChange => {
    const own = usualDay(view.settings, number);
    const isUsual = to?.date === own?.date && to?.time === own?.time;
    return { type: 'dated', round: number, day: isUsual ? null : to };
  };
  const shifted = (shiftsLater && shift !== 0 ? later : []).map(({ number, date, time }) =>
    dated(number, { date: addDays(date, shift), time }),
  );
  return ok([dated(round, day), ...shifted]);
}
