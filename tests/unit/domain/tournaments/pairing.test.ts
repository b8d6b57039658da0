import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  amendSettings,
  pairAgain,
  pairNextRound,
} from '../../../../src/domain/tournaments/commands.ts';
import { entrantsIn, type Fixture, isBye } from '../../../../src/domain/tournaments/fixture.ts';
import { cheapestPairs } from '../../../../src/domain/tournaments/matching.ts';
import type { TournamentView } from '../../../../src/domain/tournaments/view.ts';
import {
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  pairText,
  play,
  playDue,
  playOut,
  run,
  score,
  seededRandom,
  started,
} from '../../support/tournaments.ts';

function atRandom(seed: number): () => [number, number] {
  const random = seededRandom(seed);
  return () => (random() < 0.1 ? [40, 40] : random() < 0.5 ? [50, 20] : [20, 50]);
}

const roundOf = (view: TournamentView, round: number): Fixture[] =>
  view.fixtures.filter(({ drawnRound }) => drawnRound === round);

test('the cheapest pairs cost what trying every pairing finds', () => {
  const costs = fc.array(fc.oneof(fc.nat(9), fc.constant(2 ** 42)), {
    minLength: 64,
    maxLength: 64,
  });
  fc.assert(
    fc.property(costs, (table) => {
      const cost = (a: number, b: number): number => table[8 * a + b] ?? 0;
      const least = ([a, ...others]: number[]): number =>
        a === undefined
          ? 0
          : Math.min(...others.map((b) => cost(a, b) + least(others.filter((c) => c !== b))));
      const found = cheapestPairs(8, cost).reduce((sum, [a, b]) => sum + cost(a, b), 0);
      expect(found).toBe(least([0, 1, 2, 3, 4, 5, 6, 7]));
    }),
  );
});

describe('Swiss', () => {
  test('opens with the top half against the bottom half, and a bye for the last seed', () => {
    expect(started('swiss', 'a b c d e f g').fixtures.map(pairText)).toEqual([
      'a v d',
      'b v e',
      'c v f',
      'g v bye',
    ]);
  });

  test('pairs equal scores once the round is over, and not before', () => {
    const view = started('swiss', 'a b c d e f g h');
    expect(pairNextRound(view)).toEqual({ ok: false, code: 'roundOpen' });
    const second = run(playDue(view), pairNextRound);
    expect(dueNow(second).map(pairText)).toEqual(['a v c', 'b v d', 'e v g', 'f v h']);
  });

  test('a bye is a win, and Buchholz comes second', () => {
    const view = playOut(started('swiss', 'a b c d e', { rounds: 2 }));
    const rows = view.leagues[0]?.standings ?? [];
    expect(rows.map((row) => `${nameOf(row.entrant)} ${row.matchPoints} ${row.buchholz}`)).toEqual([
      'a 2 2',
      'b 1 3',
      'c 1 3',
      'd 1 1',
      'e 1 1',
    ]);
  });

  test.each([
    [6, 5, 200],
    [5, 5, 50],
    [7, 7, 30],
    [8, 7, 50],
    [10, 9, 20],
    [12, 11, 10],
    [16, 15, 5],
    [16, 9, 5],
    [40, 9, 2],
  ])('%i entrants play %i rounds without a rematch or a second bye', (field, rounds, runs) => {
    for (let seed = 0; seed < runs; seed += 1) {
      const { fixtures } = playOut(started('swiss', field, { rounds }), atRandom(seed));
      const pairs = fixtures.map((one) => pairText(one).split(' v ').sort().join());
      expect(new Set(pairs).size, `seed ${seed}`).toBe(rounds * Math.ceil(field / 2));
      expect(fixtures.some(({ rematch }) => rematch)).toBe(false);
    }
  });

  test('a rematch that cannot be avoided is marked, and byes go round again in turn', () => {
    const view = playOut(started('swiss', 3, { rounds: 6 }));
    expect(view.fixtures.filter(({ rematch }) => rematch).map(({ round }) => round)).toEqual([
      4, 5, 6,
    ]);
    const byes = view.fixtures.filter(isBye).map(pairText);
    expect([new Set(byes.slice(0, 3)).size, new Set(byes.slice(3)).size]).toEqual([3, 3]);
  });

  test('after a result and a withdrawal, nobody meets themselves and nobody is missing', () => {
    const dropped = run(play(started('swiss', 'a b c d e f'), 'a 50-1 d'), leaving('e'));
    expect(roundOf(dropped, 1).map(pairText)).toEqual(['a v d', 'b v e', 'c v f']);
    const second = roundOf(run(playDue(dropped), pairNextRound), 2);
    expect(second.flatMap(entrantsIn).map(nameOf).sort()).toEqual(['a', 'b', 'c', 'd', 'f']);
  });

  test('a correction leaves published rounds alone, until the organiser pairs again', () => {
    const second = run(playDue(started('swiss', 'a b c d')), pairNextRound);
    const corrected = play(second, 'c 50-1 a');
    expect(dueNow(corrected).map(pairText)).toEqual(['a v b', 'c v d']);
    expect(dueNow(run(corrected, pairAgain)).map(pairText)).toEqual(['b v c', 'd v a']);
    expect(pairAgain(play(corrected, 'a 50-1 b'))).toEqual({ ok: false, code: 'roundBegun' });
  });

  test('a late entry meets whoever has the bye, or else waits for the next round', () => {
    expect(run(started('swiss', 'a b c'), entering('late')).fixtures.map(pairText)).toEqual([
      'a v b',
      'c v late',
    ]);
    const waiting = run(started('swiss', 'a b c d'), entering('late'));
    expect(waiting.fixtures).toHaveLength(2);
    const second = roundOf(run(playDue(waiting), pairNextRound), 2);
    expect(second.flatMap(entrantsIn).map(nameOf)).toContain('late');
    expect(entering('late')(started('swiss', 4, { rounds: 1 }))).toEqual({
      ok: false,
      code: 'noRoundLeft',
    });
  });
});

describe('rotating partners', () => {
  const partnerships = ({ pairings }: TournamentView): string[] =>
    pairings.flatMap(({ tables }) =>
      tables.flatMap(({ sides }) => sides.map((side) => side.toSorted().join())),
    );

  test.each([
    [4, 3],
    [5, 5],
    [8, 7],
    [9, 9],
    [12, 11],
    [13, 13],
    [16, 15],
    [6, 4],
    [7, 7],
    [10, 8],
    [11, 8],
    [22, 12],
  ])('%i players have a new partner in each of %i rounds, and sit out in turn', (field, rounds) => {
    const view = started('rotating', field, { rounds });
    const all = partnerships(view);
    expect([all.length, new Set(all).size]).toEqual(
      Array(2).fill(rounds * 2 * Math.floor(field / 4)),
    );
    const rests = view.entrants.map(
      ({ id }) => view.pairings.filter(({ resting }) => resting.includes(id)).length,
    );
    expect(Math.max(...rests) - Math.min(...rests)).toBeLessThanOrEqual(1);
  });

  test('each partner is credited the whole result, and sitting out is worth a draw', () => {
    const view = playOut(started('rotating', 5), () => [10, 6]);
    const tallies = view.ranking.map(({ tally }) => tally);
    expect(tallies.map(({ played, rests }) => [played, rests])).toEqual(Array(5).fill([4, 1]));
    for (const { won, matchPoints, points } of tallies) {
      expect([matchPoints, points]).toEqual([won + 0.5, 1.25 * (24 + 4 * won)]);
    }
  });

  test('whoever sits out takes the seat of somebody who leaves, and other tables stay', () => {
    const view = started('rotating', 9);
    const [first, second] = dueNow(view) as [Fixture, Fixture];
    const gone = entrantsIn(second).map(nameOf)[0] ?? '';
    const after = run(score(view, first, [10, 4]), leaving(gone));
    expect(after.voided).toEqual([]);
    expect(after.pairings.map(({ tables, resting }) => [tables.length, resting.length])).toEqual(
      Array(9).fill([2, 0]),
    );
    expect(after.fixtures.flatMap(entrantsIn)).not.toContain(entrant(after, gone));
  });

  test('a late arrival makes up a table with the three who sit out', () => {
    const before = started('rotating', 7);
    const after = run(before, entering('late'));
    expect(roundOf(after, 1).map(pairText)).toEqual([
      ...roundOf(before, 1).map(pairText),
      expect.stringContaining('late'),
    ]);
  });

  test('more rounds can be added at the end', () => {
    const done = playOut(started('rotating', 8, { rounds: 3 }));
    const longer = run(done, (view) => amendSettings(view, { rounds: 5 }));
    expect([longer.status, longer.rounds.length, longer.voided]).toEqual(['running', 5, []]);
    expect(new Set(partnerships(longer)).size).toBe(20);
  });
});
