import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startOfDayIn } from '../../../../src/domain/core/days.ts';
import { makeCalendar } from '../../../../src/domain/formats/calendar-file.ts';
import { leagueCalendar } from '../../../../src/domain/formats/league-calendar.ts';
import { entrantsIn } from '../../../../src/domain/tournaments/fixture.ts';
import {
  calledOn,
  dateRound,
  leagueRounds,
  leagueSettings,
  roundsToPlay,
} from '../../../../src/domain/tournaments/match-days.ts';
import { entrant, leaving, pairText, playDue, run, started } from '../../support/tournaments.ts';

const league = (field = 'a b c d', settings = {}) =>
  started('roundRobin', field, { ...leagueSettings(), courts: 2, ...settings });
const daysOf = (view) => leagueRounds(view).map(({ number, date }) => `${number} ${date.slice(5)}`);
const moving = (round, date, shiftsLater) => (view) =>
  dateRound(view, round, date && { date, time: '18:00' }, shiftsLater);

test('the rounds are a week apart, and a plain round robin has no days', () => {
  expect(daysOf(league())).toEqual(['1 06-14', '2 06-21', '3 06-28']);
  expect(daysOf(started('roundRobin', 4))).toEqual([]);
});

test('a round moves alone or with the later ones, and can be put back', () => {
  const moved = run(league(), moving(2, '2026-07-01'));
  expect(daysOf(moved)).toEqual(['1 06-14', '3 06-28', '2 07-01']);
  expect(run(moved, moving(2, null)).roundDays).toEqual({});
  const shifted = run(league(), moving(2, '2026-06-28', true));
  expect(daysOf(shifted)).toEqual(['1 06-14', '2 06-28', '3 07-05']);
});

test.each([
  ['2026-06-01', [1]],
  ['2026-06-14', [1]],
  ['2026-06-15', [1, 2]],
  ['2026-06-21', [2, 1]],
])('with nothing played, %s shows the rounds %o', (today, rounds) => {
  expect(roundsToPlay(league(), today).map(({ number }) => number)).toEqual(rounds);
});

test('matches are called on their day, from their time', () => {
  const called = (date, hour) => calledOn(league(), date, hour * 3600).length;
  expect([called('2026-06-21', 17), called('2026-06-21', 18), called('2026-06-22', 18)]).toEqual([
    0, 2, 0,
  ]);
});

test('a league has the draw of its round robin, and nobody plays twice on a day', () => {
  const check = (field, legs, everyDays) => {
    const view = league(field, { legs, matchDays: { everyDays, time: null } });
    const plain = started('roundRobin', field, { legs, courts: 2 });
    expect(view.fixtures.map(pairText)).toEqual(plain.fixtures.map(pairText));
    const turns = leagueRounds(view).flatMap(({ date, fixtures }) =>
      fixtures.flatMap(entrantsIn).map(({ id }) => `${date} ${id}`),
    );
    expect(new Set(turns).size).toBe(field * (field - 1) * legs);
  };
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(fc.property(between(2, 12), between(1, 2), between(1, 30), check), {
    seed: 20,
    numRuns: 40,
  });
});

test.each([
  ['2026-03-29', 'Europe/Helsinki', '2026-03-28T22:00:00Z'],
  ['2026-03-30', 'Europe/Helsinki', '2026-03-29T21:00:00Z'],
  // The clocks go from 23:59 to 01:00 there.
  ['2022-09-11', 'America/Santiago', '2022-09-11T04:00:00Z'],
  ['2026-01-01', 'No/Where', '2026-01-01T00:00:00Z'],
])('%s begins in %s at %s', (date, zone, start) => {
  expect(startOfDayIn(date, zone)).toBe(Date.parse(start) / 1000);
});

describe('the calendar', () => {
  const wordsFor = (fixture) => ({ title: pairText(fixture), details: '' });
  const calendarOf = (view, options) => leagueCalendar(view, { now: 100, wordsFor, ...options });

  test('has every match, or one entrant’s, and no bye', () => {
    const view = league('a b c');
    expect(calendarOf(view).entries).toHaveLength(3);
    const { entries } = calendarOf(view, { entrant: entrant(view, 'c').id });
    expect(entries.map(({ title }) => title.includes('c'))).toEqual([true, true]);
  });

  test('keeps each entry’s id when a round moves, so that a second import updates it', () => {
    const idsOf = ({ entries }) => entries.map(({ id }) => id).sort();
    const view = league('a b c d', { legs: 2 });
    const before = calendarOf(view);
    const after = calendarOf(run(view, moving(1, '2026-09-01')), { now: 200 });
    expect(new Set(idsOf(before)).size).toBe(12);
    expect(idsOf(after)).toEqual(idsOf(before));
    expect(after.revision).toBeGreaterThan(before.revision);
  });

  test('cancels the matches that a withdrawal leaves unplayed', () => {
    const { entries } = calendarOf(run(playDue(league()), leaving('d')));
    const cancelled = entries.filter(({ isCancelled }) => isCancelled);
    expect(cancelled.map(({ title }) => title.includes('d'))).toEqual([true, true]);
  });

  const fileOf = (entry) =>
    makeCalendar({
      name: 'League',
      madeAt: 0,
      revision: 0,
      entries: [{ id: 'x', date: '2026-12-31', time: null, title: '', details: '', ...entry }],
    });

  test('writes a time as on the venue’s clock, and a match without one as a whole day', () => {
    expect(fileOf({ time: '18:30' })).toContain('\r\nDTSTART:20261231T183000\r\n');
    expect(fileOf({})).toContain('DTSTART;VALUE=DATE:20261231\r\nDTEND;VALUE=DATE:20270101\r\n');
  });

  test('keeps names as text, on lines of at most 75 bytes', () => {
    const file = fileOf({ title: `A;B,\\\nEND:VEVENT${'ö🎯'.repeat(40)}` });
    const lengths = file.split('\r\n').map((line) => new TextEncoder().encode(line).length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(75);
    expect(file.replaceAll('\r\n ', '')).toContain(
      `SUMMARY:A\\;B\\,\\\\\\nEND:VEVENT${'ö🎯'.repeat(40)}\r\n`,
    );
  });
});
