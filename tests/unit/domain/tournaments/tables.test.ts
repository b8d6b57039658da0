import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amendSettings } from '../../../../src/domain/tournaments/commands.ts';
import { entrantsIn } from '../../../../src/domain/tournaments/fixture.ts';
import { moveFixture } from '../../../../src/domain/tournaments/moves.ts';
import type { TournamentView } from '../../../../src/domain/tournaments/view.ts';
import {
  between,
  dueNow,
  entering,
  leaving,
  nameOf,
  pairText,
  play,
  playDue,
  run,
  score,
  started,
} from '../../support/tournaments.ts';

const table = ({ leagues }: TournamentView): string[] =>
  (leagues[0]?.standings ?? []).map((row) =>
    `${nameOf(row.entrant)} ${row.decidedBy ?? ''}`.trim(),
  );

describe('a round robin', () => {
  test.each(
    [2, 3, 4, 7, 12, 33].flatMap(
      (field) =>
        [
          [field, 1],
          [field, 2],
        ] as const,
    ),
  )('%i entrants meet %i times, and play once a round', (field, legs) => {
    const { fixtures, rounds } = started('roundRobin', field, { legs });
    const pairs = fixtures.map(pairText);
    expect(pairs).toHaveLength((legs * field * (field - 1)) / 2);
    expect(new Set(pairs).size).toBe(pairs.length);
    expect(new Set(pairs.map((pair) => pair.split(' v ').sort().join())).size).toBe(
      pairs.length / legs,
    );
    expect(rounds).toHaveLength(legs * (field - 1 + (field % 2)));
    for (const round of rounds) {
      expect(new Set(round.fixtures.flatMap(entrantsIn)).size).toBe(field - (field % 2));
    }
  });

  test('the top two seeds meet in the last round', () => {
    expect(between(started('roundRobin', 8), 'p1', 'p2').round).toBe(7);
  });

  test('matches take turns when there are too few courts', () => {
    const [first] = started('roundRobin', 10, { courts: 2 }).rounds;
    expect(first?.fixtures.map(({ court, turn }) => `${court}.${turn}`).join(' ')).toBe(
      '1.1 2.1 1.2 2.2 1.3',
    );
  });

  test('a match that is due waits for a court that another is due on', () => {
    const view = playDue(started('roundRobin', 4, { courts: 1 }));
    expect(dueNow(view).map(({ queued }) => queued)).toEqual([false, true]);
  });

  test.each([4, 5])(
    'a late entry to a field of %i meets everybody, and moves no match',
    (field) => {
      const places = (view: TournamentView): string[] =>
        view.fixtures.map(({ id, round, court }) => `${id} ${round} ${court}`);
      const before = playDue(started('roundRobin', field));
      const after = run(before, entering('late'));
      expect(places(after)).toEqual(expect.arrayContaining(places(before)));
      expect([after.fixtures.length - before.fixtures.length, after.voided]).toEqual([field, []]);
      expect(after.rounds).toHaveLength(field === 5 ? 5 : 7);
    },
  );

  test('a withdrawal keeps what was played, and gives walkovers at the full score', () => {
    const view = run(play(started('roundRobin', 'a b c'), 'c 50-10 a'), leaving('c'));
    expect(
      view.ranking.map((row) => [nameOf(row.entrant), row.tally.won, row.tally.points]),
    ).toEqual([
      ['b', 1, 50],
      ['c', 1, 50],
      ['a', 0, 10],
    ]);
  });

  test('a match that both sides forfeit is a loss for each', () => {
    const { ranking, champion } = play(started('roundRobin', 'a b'), 'a ff-ff b');
    expect(ranking.map(({ tally }) => [tally.lost, tally.matchPoints])).toEqual([
      [1, 0],
      [1, 0],
    ]);
    expect(champion).toBeNull();
  });

  test('an entrant in a live game has no other match due', () => {
    const view = started('roundRobin', 'a b c d');
    const live = score(view, between(view, 'a', 'b'), [0, 0], { finished: false });
    expect(dueNow(live).map(pairText)).toEqual(['a v b']);
  });
});

describe('standings', () => {
  test('a circle of wins is settled on points scored, in whatever order it was entered', () => {
    const all = (items: string[]) => fc.shuffledSubarray(items, { minLength: 3 });
    fc.assert(
      fc.property(
        all(['a', 'b', 'c']),
        all(['a 50-40 b', 'b 50-30 c', 'c 50-45 a']),
        (names, results) => {
          const view = play(started('roundRobin', names.join(' ')), results.join(', '));
          expect(table(view)).toEqual(['a points', 'b points', 'c points']);
        },
      ),
    );
  });

  test.each([
    ['nothing is tied', 'a b c', 'c 50-1 b, c 50-1 a, b 50-1 a', ['c', 'b', 'a']],
    ['a draw is half a win', 'a b c', 'a 40-40 b, b 50-1 c, c 50-1 a', ['b', 'c', 'a']],
    [
      'all else is level',
      'a b c',
      'a 50-30 b, b 50-30 c, c 50-30 a',
      ['a seed', 'b seed', 'c seed'],
    ],
    [
      'two pairs are level on points',
      'a b c d',
      'b 50-30 a, a 50-30 c, a 50-30 d, b 50-30 d, c 50-30 b, d 50-30 c',
      ['b miniTable', 'a miniTable', 'd miniTable', 'c miniTable'],
    ],
  ])('when %s', (_case, field, results, expected) => {
    expect(table(play(started('roundRobin', field), results))).toEqual(expected);
  });

  test('sets won come before points', () => {
    const view = started('roundRobin', 'a b c d');
    const first = score(view, between(view, 'a', 'd'), [100, 98], {
      sets: [
        [50, 49],
        [50, 49],
      ],
    });
    const sets = [
      [50, 0],
      [49, 50],
      [50, 0],
    ];
    const second = score(first, between(first, 'c', 'b'), [149, 50], {
      sets,
      sides: [['c'], ['b']],
    });
    expect(table(second)).toEqual(['c points', 'a points', 'b sets', 'd sets']);
  });

  test('the organiser can rank on total points alone', () => {
    const view = play(started('roundRobin', 'a b c'), 'a 20-19 b, a 20-1 c, c 50-49 b');
    expect(table(run(view, (now) => amendSettings(now, { criteria: ['points'] })))).toEqual([
      'b',
      'c',
      'a',
    ]);
  });
});

describe('moving a match', () => {
  const view = started('roundRobin', 'a b c d', { courts: 2 });
  const moving =
    (a: string, b: string, round: number, court: number, time: string | null = null) =>
    (now: TournamentView) =>
      moveFixture(now, between(now, a, b).id, { round, court, time });

  test('to the end lets its entrants play on', () => {
    const moved = play(run(view, moving('a', 'd', 4, 1)), 'b 50-1 c');
    expect(dueNow(moved).map(({ round }) => round)).toEqual([2, 2]);
    expect(moved.rounds.at(-1)?.fixtures.map(pairText)).toEqual(['a v d']);
  });

  test('into a round in which its entrants play gives it a later turn', () => {
    const moved = run(view, moving('a', 'd', 2, 2));
    expect(between(moved, 'a', 'd')).toMatchObject({ round: 2, court: 2, turn: 2 });
  });

  test.each([
    ['entrantBooked', moving('a', 'b', 3, 2, '14:00')],
    ['courtBooked', moving('b', 'c', 1, 1, '14:00')],
    ['noSuchPlace', moving('b', 'c', 1, 3)],
    ['noSuchPlace', moving('b', 'c', 5, 1)],
  ])('is refused with %s', (code, command) => {
    expect(command(run(view, moving('a', 'd', 1, 1, '14:00')))).toEqual({ ok: false, code });
  });

  test.each([
    ['w3-1', 1, 'beforeFeeder'],
    ['w1-1', 3, 'afterNext'],
  ])('in a bracket, %s cannot go to round %i', (id, round, code) => {
    const booking = { round, court: 1, time: null };
    expect(moveFixture(started('singleElimination', 8), id, booking)).toEqual({ ok: false, code });
  });
});
