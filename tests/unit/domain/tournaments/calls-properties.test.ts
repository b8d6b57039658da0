import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOURNAMENT_FORMATS } from '../../../../src/domain/club/tournament-defaults.ts';
import { parseTournament } from '../../../../src/domain/records/schemas/tournament.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { amendSettings, pairNextRound } from '../../../../src/domain/tournaments/commands.ts';
import { unloggedCalls } from '../../../../src/domain/tournaments/desk/logged-calls.ts';
import { timetableOf } from '../../../../src/domain/tournaments/desk/timetable.ts';
import {
  entrantsIn,
  type Fixture,
  hasBothSides,
  isBye,
  isLive,
} from '../../../../src/domain/tournaments/fixture.ts';
import { fieldProblem } from '../../../../src/domain/tournaments/settings.ts';
import {
  fixtureById,
  foldTournament,
  type TournamentView,
} from '../../../../src/domain/tournaments/view.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import { boardText, calling, finish, logged, TEN } from '../../support/desk.ts';
import {
  afterMatch,
  dueNow,
  planned,
  rankingText,
  run,
  seededRandom,
} from '../../support/tournaments.ts';

const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;
const playable = ({ fixtures }: TournamentView): Fixture[] =>
  fixtures.filter((fixture) => !fixture.result && hasBothSides(fixture));

function checkCourts(view: TournamentView): void {
  const due = dueNow(view);
  const busy = new Set(due.flatMap(entrantsIn));
  const called = due.filter((fixture) => !isLive(fixture));
  expect(isDistinct(called.flatMap(entrantsIn))).toBe(true);
  expect(isDistinct(called.map(({ court }) => court))).toBe(true);
  expect(unloggedCalls(view)).toEqual([]);
  const courts = view.settings.courts ?? 0;
  const used = new Set(due.map(({ court }) => court).filter((one) => one > 0 && one <= courts));
  if (view.status !== 'running' || used.size === courts) return;
  const couldPlay = playable(view).filter((one) => !entrantsIn(one).some((who) => busy.has(who)));
  expect(couldPlay.map(({ id }) => id)).toEqual([]);
}

/** A call lapses only with its sides, or when one of them is in a game elsewhere. */
function checkNoJump(before: TournamentView, after: TournamentView): void {
  const playing = new Set(after.fixtures.filter(isLive).flatMap(entrantsIn));
  for (const { id, court } of dueNow(before)) {
    const now = fixtureById(after, id);
    if (!now || court === 0 || !hasBothSides(now) || isBye(now)) continue;
    const isKept = now.match !== null || !entrantsIn(now).some((one) => playing.has(one));
    const isClosed = !now.match && court > (after.settings.courts ?? 0);
    const wasDiscarded = !now.match && fixtureById(before, id)?.match;
    if (isKept && !isClosed && !wasDiscarded) expect([id, now.court]).toEqual([id, court]);
  }
}

function checkTimetable(view: TournamentView, now: number): void {
  const { starts, finish: end } = timetableOf(view, now);
  const open = view.fixtures.filter(
    (one) => !one.result && !isBye(one) && one.stage.kind !== 'reset',
  );
  expect(open.filter((one) => !starts.has(one)).map(({ id }) => id)).toEqual([]);
  for (const [fixture, start] of starts) {
    expect(start).toBeLessThan(end ?? 0);
    if (!fixture.due) expect(start).toBeGreaterThanOrEqual(now);
  }
}

function surprise(view: TournamentView, minute: number, random: () => number): TournamentView {
  const pick = (some: Fixture[]): Fixture | undefined => some[Math.floor(random() * some.length)];
  const kind = random();
  const [played, waiting] = [
    pick(view.fixtures.filter(({ match }) => match)),
    pick(playable(view)),
  ];
  if (kind < 0.2 && played) return logged(afterMatch(view, played.match?.id, null));
  if (kind < 0.4 && played) {
    const places = played.sides.map((_, side) => played.sides.length - side);
    return finish(view, played, minute, { places });
  }
  if (kind < 0.5 && played) return finish(view, played, minute, { finished: false });
  if (kind < 0.85 && waiting) return finish(view, waiting, minute, { finished: random() < 0.5 });
  const courts = 1 + Math.floor(random() * 5);
  return logged(run(view, (now) => amendSettings(now, { courts })));
}

/** Results come in any order, and some with a time from before the last. */
function playThrough(first: TournamentView, surprises: number, seed: number): TournamentView {
  const random = seededRandom(seed);
  let [view, left, minute] = [first, surprises, 0];
  while (view.status === 'running') {
    const [before, due] = [view, dueNow(view)];
    const fixture = due[Math.floor(random() * due.length)];
    minute += 5 * random();
    if (left > 0 && random() < 0.3) {
      left -= 1;
      view = surprise(view, minute, random);
    } else if (fixture) {
      const finished = isLive(fixture) || random() < 0.7;
      view = finish(view, fixture, Math.max(0, minute - 10 * random()), { finished });
    } else view = logged(run(view, pairNextRound));
    checkCourts(view);
    checkNoJump(before, view);
    if (view.status === 'running' && random() < 0.2) checkTimetable(view, TEN + minute * 60);
  }
  return view;
}

test('13 teams, 4 courts, results in any order: no court is free while a match could be played on it', () => {
  for (let seed = 1; seed <= 3; seed += 1) {
    const done = playThrough(calling('roundRobin', 13, { courts: 4 }), 0, seed);
    expect(new Set(done.fixtures.map(({ court }) => court))).toEqual(new Set([1, 2, 3, 4]));
  }
});

const { settings: PLAIN } = planned('swiss', 2);

const EVENTS = [
  ...TOURNAMENT_FORMATS.map((format) => [format, {}]),
  ['heats', { heatSize: 3, finish: 'knockout' }],
  ['heats', { heatSize: 5, restMinutes: 10 }],
  ['heats', { heatSize: 6 }],
  ['groups', { lower: null, places: 8 }],
  ['singleElimination', { consolation: true }],
  ['singleElimination', { places: 16 }],
];

test.each(EVENTS)('%s %j keeps its courts busy, and no call jumps', (format, settings) => {
  const field = fc
    .integer({ min: format === 'clubNight' ? 4 : 2, max: format === 'roundRobin' ? 9 : 14 })
    .filter((size) => !fieldProblem({ ...PLAIN, format, ...settings }, size));
  const courts = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(field, courts, fc.nat(8), fc.integer(), (size, count, surprises, seed) => {
      const first = calling(format, size, {
        courts: count,
        rounds: 3,
        thirdPlace: true,
        ...settings,
      });
      const { log, context, ...done } = playThrough(first, surprises, seed);
      const stored = JSON.parse(JSON.stringify(withFormatVersion(log)));
      expect(parseTournament(stored, () => rules)).toEqual({ ok: true, value: log });

      const events = log.events.filter(({ type }) => type !== 'called');
      const matches = context.matches.toReversed();
      const uncalled = foldTournament({ ...log, events }, { ...context, matches });
      expect(rankingText(uncalled)).toBe(rankingText({ ...done, log, context }));
      expect(boardText(uncalled)).toBe('');
    }),
    { numRuns: 12 },
  );
});

test.each([
  [13, 4, 20],
  [9, 3, 12],
  [10, 4, 12],
  [12, 5, 14],
  [7, 2, 11],
  [16, 6, 20],
])(
  '%i teams on %i courts need no more than a turn over the fewest, %i',
  (field, courts, fewest) => {
    let [view, turns] = [calling('roundRobin', field, { courts }), 0];
    while (view.status === 'running') {
      turns += 1;
      for (const fixture of dueNow(view)) view = finish(view, fixture, 20 * turns);
    }
    expect(turns).toBeLessThanOrEqual(fewest + 1);
  },
);
