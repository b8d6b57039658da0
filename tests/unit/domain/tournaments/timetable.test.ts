import { expect, test } from 'vitest';
import { matchFormatOf } from '../../../../src/domain/core/match-format.ts';
import { usualMinutes } from '../../../../src/domain/tournaments/desk/match-length.ts';
import { instantOf } from '../../../../src/domain/tournaments/desk/times.ts';
import { timetableOf } from '../../../../src/domain/tournaments/desk/timetable.ts';
import { trialEvent } from '../../../../src/domain/tournaments/desk/trial.ts';
import { orderPlayOff, tiesIn } from '../../../../src/domain/tournaments/endings/commands.ts';
import { leagueSettings } from '../../../../src/domain/tournaments/match-days.ts';
import { moveFixture } from '../../../../src/domain/tournaments/moves.ts';
import type { TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { rules as euchre } from '../../../../src/games/euchre/rules/index.ts';
import { rules as molkky } from '../../../../src/games/molkky/rules/index.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { calling, finish, onCourt, TEN, TIMED } from '../../support/desk.ts';
import { between, context, planned, play, run, started } from '../../support/tournaments.ts';

const minutes = (at: number | null): number => ((at ?? Number.NaN) - TEN) / 60;

/** Each open match's start and then the finish, in minutes after ten. */
function timesAt(view: TournamentView, minute: number): number[] {
  const { starts, finish } = timetableOf(view, TEN + minute * 60);
  return [...[...starts.values()].sort((a, b) => a - b), finish].map(minutes);
}

test.each([true, false])('moves as results come in (calling: %s)', (callCourts) => {
  const view = calling('singleElimination', 4, { courts: 1, callCourts });
  expect(timesAt(view, -60)).toEqual([0, 20, 40, 60]);
  expect(timesAt(view, 15)).toEqual([0, 20, 40, 60]);
  expect(timesAt(view, 30)).toEqual([0, 32, 52, 72]);
  expect(timesAt(finish(view, onCourt(view, 1), 12), 13)).toEqual([12, 32, 52]);
});

test('a result on one court leaves the match on the other its start time', () => {
  const view = calling('singleElimination', 4, { courts: 2 });
  expect(timesAt(finish(view, onCourt(view, 1), 12), 13)).toEqual([0, 20, 40]);
});

test('a club night has a finish only if it has a number of rounds', () => {
  const end = (rounds: number | null): number | undefined =>
    timesAt(planned('clubNight', 9, { ...TIMED, courts: 2, rounds }), -60).at(-1);
  expect([end(5), end(null)]).toEqual([100, Number.NaN]);
});

test('follows a live game from when it began, also before the start time', () => {
  const view = calling('singleElimination', 4, { courts: 1 });
  const begun = (minute: number): number[] =>
    timesAt(finish(view, onCourt(view, 1), minute, { finished: false }), minute);
  expect(begun(7)).toEqual([7, 27, 47, 67]);
  expect(begun(-30)).toEqual([-30, -10, 10, 30]);
});

test.each([true, false])('waits for a time that was set (calling: %s)', (callCourts) => {
  const view = calling('singleElimination', 4, { courts: 2, callCourts });
  const final = view.fixtures.at(-1)?.id ?? '';
  const booking = { round: 2, court: null, time: '12:00' };
  expect(
    timesAt(
      run(view, (now) => moveFixture(now, final, booking)),
      0,
    ),
  ).toEqual([0, 0, 120, 140]);
});

test.each([
  ['roundRobin', 6, {}, 100],
  ['roundRobin', 13, { courts: 4 }, 400],
  ['roundRobin', 3, { courts: 1, restMinutes: 10 }, 80],
  ['singleElimination', 5, {}, 60],
  ['doubleElimination', 4, {}, 80],
  ['swiss', 16, {}, 80],
  ['swiss', 16, { courts: 3, rounds: 5 }, 300],
  ['rotating', 8, { courts: 1 }, 280],
  ['groups', 8, {}, 100],
  ['heats', 14, { courts: 2 }, 140],
  ['roundRobin', 64, { courts: 8 }, 5_040],
] as const)('%s for %i with %o takes %i minutes, before it is made', (format, field, some, all) => {
  const { settings } = planned(format, 2, { ...TIMED, callCourts: true, ...some });
  const trial = trialEvent('molkky', settings, field, context.formatOf) as TournamentView;
  expect(timesAt(trial, -600).at(-1)).toBe(all);
  expect(timesAt(calling(format, field, settings), -600).at(-1)).toBe(all);
});

test('each day of a league is timed from its own start, and one that has passed is not', () => {
  const view = started('roundRobin', 'a b c d', { ...TIMED, ...leagueSettings(), courts: 1 });
  const [evening, week] = [8 * 60, 7 * 24 * 60];
  const days = [0, 1, 2].flatMap((day) => [evening + day * week, evening + day * week + 20]);
  expect(timesAt(view, 0)).toEqual([...days, Number.NaN]);
  expect(timetableOf(view, TEN + 86_400).starts.has(between(view, 'a', 'd'))).toBe(false);
  expect(timesAt(view, 24 * 60)).toEqual([...days.slice(2), Number.NaN]);
});

test('a start time holds on a day when the clocks change', () => {
  const at = (date: string): number => instantOf({ ...TIMED, date }, date, '10:00');
  expect([at('2026-03-29'), at('2026-10-25')]).toEqual([
    Date.UTC(2026, 2, 29, 7) / 1000,
    Date.UTC(2026, 9, 25, 8) / 1000,
  ]);
});

test.each([
  [molkky, PRESETS.casual, 2, 15],
  [molkky, PRESETS.casual, 4, 30],
  [molkky, PRESETS['two-sets'], 2, 30],
  [molkky, PRESETS.competition, 2, 38],
  [euchre, { hands: 8 }, 2, 24],
])('the usual length of case %#', (rules, options, sides, length) => {
  expect(usualMinutes(matchFormatOf(rules, options), sides)).toBe(length);
});

test('a final waits for its group’s play-off', () => {
  const group = started('groups', 'a b c', { ...TIMED, courts: 2, groups: 1, advance: 2 });
  const level = play(group, 'a 50-30 b, a 50-30 c, b 40-40 c');
  expect(timesAt(run(level, orderPlayOff(tiesIn(level)[0], 1)), -60)).toEqual([0, 20, 40]);
});
