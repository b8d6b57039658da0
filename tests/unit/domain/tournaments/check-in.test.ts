import { expect, test } from 'vitest';
import { parseTournament } from '../../../../src/domain/records/schemas/tournament.ts';
import {
  revertToPlanning,
  type TournamentCommand,
} from '../../../../src/domain/tournaments/commands.ts';
import {
  admitNoShow,
  checkIn,
  missingEntrants,
  noShowsOf,
  startWithout,
} from '../../../../src/domain/tournaments/desk/check-in.ts';
import { mergeTournament } from '../../../../src/domain/tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import stored from '../../../fixtures/format-2/desk.json';
import { boardText } from '../../support/desk.ts';
import { entering, entrant, nameOf, planned, run } from '../../support/tournaments.ts';

const arrive = (view: TournamentView, names: string, here = true): TournamentView =>
  [...names].reduce(
    (last, name) => run(last, (now) => checkIn(now, entrant(now, name).id, here)),
    view,
  );
const missing = (view: TournamentView): string[] => missingEntrants(view).map(({ id }) => id);
const start: TournamentCommand = (view) => startWithout(view, missing(view));
const admit: TournamentCommand = (view) => admitNoShow(view, noShowsOf(view)[0]?.id ?? '');
const names = (some: TournamentView['entrants']): string => some.map(nameOf).join('');
const merged = (one: TournamentView, other: TournamentView): TournamentView =>
  foldTournament(mergeTournament(one.log, other.log), one.context);

const FIVE = planned('roundRobin', 'a b c d e');

test('nobody is missing until somebody has checked in', () => {
  expect(names(missingEntrants(FIVE))).toBe('');
  expect(names(missingEntrants(arrive(arrive(FIVE, 'abc'), 'b', false)))).toBe('bde');
});

test.each(['roundRobin', 'singleElimination', 'swiss', 'rotating', 'groups', 'heats'] as const)(
  '%s is drawn without the no-shows, who can come back late',
  (format) => {
    const view = run(arrive(planned(format, 'a b c d e f g h i'), 'abdefgh'), start);
    expect([names(view.entrants), view.field, names(noShowsOf(view))]).toEqual([
      'abdefgh',
      7,
      'ci',
    ]);
    const back = run(view, admit);
    expect([entrant(back, 'c').lateOrder, names(noShowsOf(back))]).toEqual([1, 'i']);
  },
);

test('a no-show who is entered again by name is no longer listed', () => {
  expect(names(noShowsOf(run(run(arrive(FIVE, 'abc'), start), entering('e'))))).toBe('d');
});

test('back in planning, a no-show who is let in is in the draw and checked in', () => {
  const view = run(run(run(arrive(FIVE, 'abcd'), start), revertToPlanning), admit);
  expect([view.field, missing(view)]).toEqual([5, []]);
});

test('nobody is dropped if too few would be left', () => {
  expect(start(arrive(FIVE, 'a'))).toEqual({ ok: false, code: 'tooFew' });
});

test('only those who were named are dropped, and only if they are still missing', () => {
  const asked = arrive(FIVE, 'abc');
  const since = run(arrive(asked, 'd'), entering('f'));
  expect(names(run(since, (now) => startWithout(now, missing(asked))).entrants)).toBe('abcdf');
});

test('a stored event opens with its no-show and its call', () => {
  const view = foldTournament(parseTournament(stored, () => rules).value, FIVE.context);
  expect([names(noShowsOf(view)), view.checkedIn.size, boardText(view)]).toEqual([
    'e',
    4,
    '1 b v c',
  ]);
});

test('two phones check people in at once', () => {
  const [one, other] = [arrive(FIVE, 'ab'), arrive(FIVE, 'bce')];
  expect(names(missingEntrants(merged(one, other)))).toBe('d');

  const crossed = merged(run(one, start), other);
  expect([names(crossed.entrants), names(noShowsOf(crossed))]).toEqual(['ab', 'cde']);
  expect(names(noShowsOf(crossed).filter(({ id }) => crossed.checkedIn.has(id)))).toBe('ce');
});
