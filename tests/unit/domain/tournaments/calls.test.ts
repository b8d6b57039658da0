import { describe, expect, test } from 'vitest';
import { amendSettings } from '../../../../src/domain/tournaments/commands.ts';
import { viewAfterChanges } from '../../../../src/domain/tournaments/consequences.ts';
import { repeatedCalls } from '../../../../src/domain/tournaments/desk/logged-calls.ts';
import { entrantsIn, type Fixture } from '../../../../src/domain/tournaments/fixture.ts';
import { leagueSettings } from '../../../../src/domain/tournaments/match-days.ts';
import { moveFixture } from '../../../../src/domain/tournaments/moves.ts';
import type { TournamentSettings } from '../../../../src/domain/tournaments/settings.ts';
import { type Booking, mergeTournament } from '../../../../src/domain/tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { boardText, calling, finish, logged, onCourt, resultAt, TEN } from '../../support/desk.ts';
import {
  afterMatch,
  between,
  dueNow,
  entering,
  leaving,
  pairText,
  planned,
  run,
  started,
} from '../../support/tournaments.ts';

const EIGHT = 'a b c d e f g h';
const open = (settings: Partial<TournamentSettings> = {}): TournamentView =>
  calling('roundRobin', EIGHT, { courts: 2, ...settings });
const amend = (view: TournamentView, settings: Partial<TournamentSettings>): TournamentView =>
  logged(run(view, (now) => amendSettings(now, settings)));
const live = { finished: false };

function move(view: TournamentView, pair: string, to: Partial<Booking>): TournamentView {
  const { id, round } = between(view, pair[0] ?? '', pair[2] ?? '');
  return logged(
    run(view, (now) => moveFixture(now, id, { round, court: null, time: null, ...to })),
  );
}

test('a freed court gets the next match, and the other court keeps its own', () => {
  const view = open();
  expect(boardText(view)).toBe('1 a v h, 2 b v g');
  expect(boardText(finish(view, onCourt(view, 2), 15))).toBe('1 a v h, 2 f v c');
  expect(view.fixtures.filter(({ court }) => court > 0)).toHaveLength(2);
});

test('without the option, with no limit or in a league, the draw gives the courts', () => {
  const courtsOf = (settings: Partial<TournamentSettings>): number[] =>
    started('roundRobin', 8, settings).fixtures.map(({ court }) => court);
  expect(courtsOf({ courts: 2 }).slice(0, 5)).toEqual([1, 2, 1, 2, 1]);
  expect(courtsOf({ callCourts: true })).toEqual(courtsOf({}));
  expect(courtsOf({ callCourts: true, courts: 2, ...leagueSettings() })).toEqual(
    courtsOf({ courts: 2 }),
  );
});

test('a progressive keeps the tables that are on its tally cards', () => {
  const { fixtures } = calling('rotating', 8, { courts: 2, progressive: true });
  expect(fixtures.map(({ court }) => court).join('')).toBe('12'.repeat(7));
});

test('a planned event promises no court', () => {
  const { fixtures } = planned('roundRobin', 8, { courts: 2, callCourts: true });
  expect(new Set(fixtures.map(({ court }) => court))).toEqual(new Set([0]));
});

describe('a call stands', () => {
  test('when a result that was finished earlier arrives later', () => {
    const first = open();
    const view = finish(first, onCourt(first, 2), 15);
    expect(boardText(finish(view, onCourt(view, 1), 10))).toBe('1 d v e, 2 f v c');
  });

  test('when the result before it is removed, and that match queues again', () => {
    const first = open();
    const view = finish(first, onCourt(first, 2), 15);
    const removed = logged(afterMatch(view, between(view, 'b', 'g').match?.id, null));
    expect(boardText(removed)).toBe('1 a v h, 2 f v c');
    expect(boardText(finish(removed, onCourt(removed, 1), 16))).toBe('1 b v g, 2 f v c');
  });

  test('behind a game whose last throw is undone', () => {
    const first = open();
    const view = finish(first, onCourt(first, 2), 15);
    const reopened = finish(view, between(view, 'b', 'g'), 0, live);
    expect(boardText(reopened)).toBe('1 a v h, 2 b v g, 2 f v c queued');
    expect(boardText(finish(reopened, between(reopened, 'b', 'g'), 17))).toBe(boardText(view));
  });

  test('when a match that was not called gets a result', () => {
    const view = open();
    expect(boardText(finish(view, between(view, 'a', 'b'), 5))).toBe(boardText(view));
  });

  test('when calling is switched off and on', () => {
    const first = open();
    const view = finish(first, onCourt(first, 2), 15);
    const playing = finish(view, onCourt(view, 2), 16, live);
    const off = amend(playing, { callCourts: false });
    expect(between(off, 'f', 'c').court).toBe(2);
    expect(boardText(amend(off, { callCourts: true }))).toBe(boardText(playing));
  });
});

test('a game that begins uncalled takes the court of the match that it keeps its players from', () => {
  const view = open();
  expect(boardText(finish(view, between(view, 'a', 'c'), 1, live))).toMatch(/^1 . v ., 2 b v g$/);
  expect(boardText(finish(view, between(view, 'c', 'd'), 1, live))).toMatch(
    /^0 . v ., 1 a v h, 2 b v g$/,
  );
});

test('a withdrawal frees the court', () => {
  expect(boardText(logged(run(open(), leaving('h'))))).toBe('1 f v c, 2 b v g');
});

test('a new court gets a match at once, and one that is given up keeps only a live game', () => {
  const three = amend(open(), { courts: 3 });
  expect(boardText(three)).toBe('1 a v h, 2 b v g, 3 f v c');
  const playing = finish(three, onCourt(three, 3), 1, live);
  expect(boardText(amend(playing, { courts: 1 }))).toBe('1 a v h, 3 f v c');
});

describe('a move', () => {
  test('to a court that is in use waits there, and frees the one that it left', () => {
    const view = move(open(), 'a h', { court: 2 });
    expect(boardText(view)).toBe('1 f v c, 2 a v h queued, 2 b v g');
    expect(boardText(finish(view, onCourt(view, 2), 15))).toBe('1 f v c, 2 a v h');
  });

  test('to a later round lets the others go first', () => {
    expect(boardText(move(open(), 'a h', { round: 8 }))).toBe('1 f v c, 2 b v g');
  });

  test('to a time is called shortly before it', () => {
    const view = move(open(), 'a h', { time: '10:45' });
    const early = finish(view, onCourt(view, 1), 15);
    expect(between(early, 'a', 'h').due).toBe(false);
    expect(pairText(onCourt(finish(early, onCourt(early, 2), 38), 2))).toBe('a v h');
  });

  test('to a time at which every court is booked is refused', () => {
    const view = move(open({ courts: 1 }), 'a h', { time: '12:00' });
    expect(() => move(view, 'b g', { time: '12:00' })).toThrow('courtBooked');
  });

  test('to a late time does not keep its sides from their other matches', () => {
    const view = move(calling('roundRobin', 'a b c d', { courts: 2 }), 'a d', { time: '16:00' });
    expect(between(view, 'a', 'd').due).toBe(false);
  });
});

describe('rest', () => {
  test('is preferred to the order of the rounds', () => {
    let view = calling('roundRobin', 7, { courts: 1 });
    for (let match = 1; match <= 15; match += 1) {
      const played = onCourt(view, 1);
      view = finish(view, played, 20 * match);
      const again = entrantsIn(onCourt(view, 1)).filter(({ id }) =>
        entrantsIn(played).some((one) => one.id === id),
      );
      expect(again).toEqual([]);
    }
  });

  test('leaves no court idle, unless a least rest is asked for', () => {
    const next = (restMinutes: number | null): number | undefined => {
      const view = calling('roundRobin', 3, { courts: 1, restMinutes });
      return onCourt(finish(view, onCourt(view, 1), 20), 1).restsUntil;
    };
    expect([next(null), next(10)]).toEqual([undefined, TEN + 30 * 60]);
  });
});

describe('calls that a phone made with no signal', () => {
  const first = open();
  const [server, phone] = [
    finish(first, onCourt(first, 2), 15),
    finish(first, onCourt(first, 1), 9),
  ];
  const merged = (own: TournamentView, begun: string[] = []): string => {
    const matches = [...server.context.matches, ...own.context.matches];
    const view = foldTournament(mergeTournament(server.log, own.log), { ...own.context, matches });
    return boardText(
      logged(viewAfterChanges(view, repeatedCalls(view, server.log, new Set(begun)))),
    );
  };

  test('give way to those that everybody else was told', () => {
    const later = amend(amend(phone, { name: 'Late' }), { courts: 3 });
    expect(boardText(phone)).toBe('1 f v c, 2 b v g');
    expect(merged(phone)).toBe('1 d v e, 2 f v c');
    expect(merged(later)).toContain('2 f v c');
  });

  test('stand for a game that it has begun', () => {
    const game = resultAt(onCourt(phone, 1), 10, live);
    expect(merged(afterMatch(phone, undefined, game), [game.id])).toBe('1 f v c, 2 d v e');
  });
});

describe.each([
  ['heats', 12, { heatSize: 3, courts: 3 }],
  ['rotating', 24, { courts: 3 }],
] as const)('in %s, a match that was called from the next round', (format, field, settings) => {
  // Court 1 is slow, so the others go on to round 2. Its result would be typed afterwards.
  let view = calling(format, field, settings);
  const early = () => view.fixtures.find(({ due, drawnRound }) => due && drawnRound === 2);
  for (let minute = 15; !early(); minute += 1) {
    const next = view.fixtures.find(({ due, court }) => due && court > 1);
    if (!next) throw new Error('Nothing was called');
    view = finish(view, next, minute);
  }
  const called = early() as Fixture;
  const board = `${called.court} ${pairText(called)}`;
  const idle = view.entrants.find((one) => !dueNow(view).flatMap(entrantsIn).includes(one));

  test.each([
    ['somebody else withdraws', leaving(idle?.players[0] ?? '')],
    ['somebody enters late', entering('late')],
  ])('keeps its sides and its court when %s', (_, command) => {
    expect(boardText(logged(run(view, command))).split(', ')).toContain(board);
  });
});

test('a late entry to a knockout leaves the bye of somebody who has been called', () => {
  let view = calling('singleElimination', 6, { courts: 2 });
  view = finish(view, between(view, 'p3', 'p6'), 15);
  expect(boardText(view)).toContain('p2 v p3');
  expect(boardText(logged(run(view, entering('late'))))).toContain('p2 v p3');
});
