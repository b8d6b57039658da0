import { describe, expect, test } from 'vitest';
import { newlyVoid } from '../../../../src/domain/tournaments/consequences.ts';
import { bringBack } from '../../../../src/domain/tournaments/entries.ts';
import { isBye } from '../../../../src/domain/tournaments/fixture.ts';
import type { TournamentView } from '../../../../src/domain/tournaments/view.ts';
import {
  between,
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  pairText,
  play,
  playDue,
  playOut,
  rankingText,
  run,
  score,
  seededRandom,
  started,
} from '../../support/tournaments.ts';

const due = (view: TournamentView): string[] => dueNow(view).map(pairText);
const champion = (view: TournamentView): string | null => view.champion && nameOf(view.champion);

describe('single elimination', () => {
  test.each([
    [2, ['p1 v p2']],
    [3, ['p2 v p3']],
    [4, ['p1 v p4', 'p2 v p3']],
    [5, ['p4 v p5', 'p2 v p3']],
    [8, ['p1 v p8', 'p4 v p5', 'p2 v p7', 'p3 v p6']],
  ])('%i entrants open with the byes given to the top seeds', (field, first) => {
    expect(due(started('singleElimination', field))).toEqual(first);
  });

  test('those who leave in one round share a place', () => {
    expect(rankingText(playOut(started('singleElimination', 'a b c d e f')))).toBe(
      '1 a, 2 b, 3 c, 3 d, 5 e, 5 f',
    );
  });

  test('a third-place match separates the losing semi-finalists, and has to be played', () => {
    const semis = playDue(started('singleElimination', 'a b c d', { thirdPlace: true }));
    const final = play(semis, 'b 50-10 a');
    expect(final.status).toBe('running');
    expect(rankingText(play(final, 'd 50-49 c'))).toBe('1 b, 2 a, 3 d, 4 c');
  });

  test('changing a semi-final after the final voids the final, which is played again', () => {
    const done = playOut(started('singleElimination', 'a b c d'));
    const changed = play(done, 'd 50-40 a');
    expect(newlyVoid(done, changed).map(pairText)).toEqual(['a v b']);
    expect([changed.status, champion(changed), due(changed)]).toEqual(['running', null, ['d v b']]);
    expect(champion(play(changed, 'd 50-0 b'))).toBe('d');
  });

  test('a void match counts again once its sides are those of its fixture', () => {
    const done = playOut(started('singleElimination', 'a b c d'));
    const back = play(done, 'd 50-40 a, a 50-45 d');
    expect([champion(back), back.voided]).toEqual(['a', []]);
  });

  test('correcting a score without changing the winner voids nothing', () => {
    const done = playOut(started('singleElimination', 8));
    expect(newlyVoid(done, play(done, 'p1 50-1 p8'))).toEqual([]);
  });

  test('a correction voids every later match that it reaches, and no other', () => {
    const done = playOut(started('singleElimination', 8, { thirdPlace: true }));
    expect(newlyVoid(done, play(done, 'p8 50-1 p1')).map(pairText)).toEqual([
      'p1 v p4',
      'p1 v p2',
      'p4 v p3',
    ]);
  });

  test.each(['a', 'b', 'c', 'd', 'e'])(
    'five entrants have a champion when %s withdraws',
    (name) => {
      const roundOne = play(started('singleElimination', 'a b c d e'), 'd 50-20 e');
      const done = playOut(run(roundOne, leaving(name)));
      expect(champion(done)).toBe(name === 'a' ? 'b' : 'a');
    },
  );

  test('withdrawing after winning a walkover leaves the matches since then standing', () => {
    const field = run(started('singleElimination', 8), leaving('p8'));
    const before = play(field, 'p4 50-1 p5, p1 50-1 p4');
    expect(newlyVoid(before, run(before, leaving('p1')))).toEqual([]);
  });

  test('taking a withdrawal back gives the match back', () => {
    const gone = run(started('singleElimination', 'a b c d'), leaving('a'));
    expect(between(gone, 'a', 'd').result).toMatchObject({ by: 'walkover', winner: 1 });
    const back = run(gone, (view) => bringBack(view, entrant(view, 'a').id));
    expect(due(back)).toEqual(['a v d', 'b v c']);
  });

  test('when both sides forfeit, their next opponent gets a bye', () => {
    const view = play(started('singleElimination', 8), 'p1 ff-ff p8, p4 50-1 p5');
    expect(between(view, 'bye', 'p4').result).toMatchObject({ by: 'bye', winner: 1 });
    expect(champion(playOut(view))).toBe('p2');
  });

  test('a final that both sides forfeit leaves a ranking but no champion', () => {
    const view = play(playDue(started('singleElimination', 'a b c d')), 'a ff-ff b');
    expect([view.status, champion(view)]).toEqual(['finished', null]);
    expect(rankingText(view)).toBe('1 a, 1 b, 3 c, 3 d');
  });

  test('a drawn game decides nothing, and the match stays due', () => {
    const view = play(started('singleElimination', 'a b'), 'a 40-40 b');
    expect([due(view), view.voided]).toEqual([['a v b'], []]);
  });

  test('a game with its sides the other way round counts for the right side', () => {
    const view = started('singleElimination', 'a b');
    const done = score(view, between(view, 'a', 'b'), [50, 20], { sides: [['b'], ['a']] });
    expect(champion(done)).toBe('b');
    expect(between(done, 'a', 'b').result?.sets).toEqual([[20, 50]]);
  });

  test('a late entry takes the bye of somebody who has not played on, and no court changes', () => {
    const before = play(started('singleElimination', 'a b c d e'), 'b 50-20 c');
    const after = run(before, entering('late'));
    expect(dueNow(after).map((one) => [pairText(one), one.court])).toEqual([
      ['d v e', 1],
      ['a v late', 2],
    ]);
    expect(entering('later')(after)).toEqual({ ok: false, code: 'noByeLeft' });
  });
});

describe('double elimination', () => {
  const toFinal = play(
    started('doubleElimination', 'a b c d'),
    'a 50-1 d, b 50-1 c, a 50-1 b, c 50-1 d, b 50-1 c',
  );

  test('there is no reset when the unbeaten finalist wins', () => {
    const done = play(toFinal, 'a 50-1 b');
    expect(done.fixtures.some(({ stage }) => stage.kind === 'reset')).toBe(false);
    expect([champion(done), rankingText(done)]).toEqual(['a', '1 a, 2 b, 3 c, 4 d']);
  });

  test.each([
    ['a 50-1 b', '1 a, 2 b, 3 c, 4 d'],
    ['b 50-1 a', '1 b, 2 a, 3 c, 4 d'],
  ])('a first loss for the unbeaten finalist brings a reset: %s', (reset, ranking) => {
    const lost = play(toFinal, 'b 50-1 a');
    expect([champion(lost), dueNow(lost).map(({ id }) => id)]).toEqual([null, ['reset']]);
    expect(rankingText(play(lost, reset))).toBe(ranking);
  });

  test('correcting the final voids a reset that is no longer needed', () => {
    const done = play(toFinal, 'b 50-1 a, b 50-2 a');
    const final = done.fixtures.filter(({ id }) => id === 'final');
    const changed = final.reduce((view, fixture) => score(view, fixture, [50, 0]), done);
    expect(newlyVoid(done, changed).map(({ id }) => id)).toEqual(['reset']);
    expect(champion(changed)).toBe('a');
  });

  test.each([2, 3, 5, 6, 11, 16, 23, 32])(
    '%i entrants: all but the champion lose twice',
    (field) => {
      const random = seededRandom(field);
      const done = playOut(started('doubleElimination', field), () =>
        random() < 0.5 ? [50, 1] : [1, 50],
      );
      const [first, ...others] = done.ranking.map(({ tally }) => tally.lost);
      expect(others).toEqual(others.map(() => 2));
      expect(done.fixtures.filter((one) => !isBye(one))).toHaveLength(2 * field - 2 + (first ?? 0));
    },
  );

  test.each([8, 16, 32])('%i entrants: the first to drop in meet nobody a second time', (field) => {
    const random = seededRandom(field);
    const done = playOut(started('doubleElimination', field), () =>
      random() < 0.5 ? [50, 1] : [1, 50],
    );
    const early = done.fixtures.filter(({ id }) => /^[wl][12]-/.test(id));
    const pairs = early.map((one) => pairText(one).split(' v ').sort().join());
    expect(new Set(pairs).size).toBe(pairs.length);
  });
});

describe('groups and knockout', () => {
  const groupsOfOpeners = (view: TournamentView): number[][] =>
    (view.knockout?.fixtures ?? [])
      .map(({ sides }) =>
        sides.flatMap(({ source }) => (source?.from === 'group' ? source.group : [])),
      )
      .filter((groups) => groups.length === 2);

  test('24 teams, 4 groups, 4 through: winners open against fourths of another group', () => {
    let view = started('groups', 24, { groups: 4, advance: 4 });
    for (let round = 0; round < 5; round += 1) view = playDue(view);
    const rows = view.leagues.flatMap(({ standings }, group) =>
      standings.map((row) => ({ ...row, group })),
    );
    const openers = dueNow(view).map(({ sides }) =>
      sides.map(({ entrants }) => rows.find((row) => row.entrant === entrants?.[0])),
    );
    expect(openers.map(([a, b]) => (a?.place ?? 0) + (b?.place ?? 0))).toEqual(Array(8).fill(5));
    expect(openers.filter(([a, b]) => a?.group === b?.group)).toEqual([]);
  });

  test('no group-mates meet in the first knockout round, whatever the numbers', () => {
    for (let groups = 2; groups <= 12; groups += 1) {
      for (let advance = 1; advance <= 6; advance += 1) {
        const openers = groupsOfOpeners(started('groups', groups * 6, { groups, advance }));
        expect(
          openers.filter(([a, b]) => a === b),
          `${groups} × ${advance}`,
        ).toEqual([]);
      }
    }
  });

  test('seeds are dealt along the groups and back', () => {
    const { leagues } = started('groups', 'a b c d e f g', { groups: 3, advance: 1 });
    expect(
      leagues.map(({ standings }) => standings.map((row) => nameOf(row.entrant)).join('')),
    ).toEqual(['afg', 'be', 'cd']);
  });

  const grouped = started('groups', 'a b c d e f', { groups: 2, advance: 2 });
  const groupsPlayed = playDue(playDue(playDue(grouped)));

  test('those who stay in the groups are ranked behind, by their place there', () => {
    expect(rankingText(playOut(grouped))).toBe('1 a, 2 b, 3 c, 3 d, 5 e, 5 f');
  });

  test('somebody who leaves during the groups makes room for the next', () => {
    const view = run(play(grouped, 'a 50-1 d, a 50-1 e'), leaving('a'));
    expect(due(playDue(playDue(playDue(view)))).join()).not.toContain('a');
    expect(rankingText(playOut(view))).toMatch(/5 a|5 f/);
  });

  test('somebody who leaves after the groups gives a walkover, and the bracket stays', () => {
    const before = play(groupsPlayed, 'b 50-1 d');
    const after = run(before, leaving('a'));
    expect([newlyVoid(before, after), due(after)]).toEqual([[], ['c v b']]);
  });

  test('correcting a group match voids the knockout matches that it changes', () => {
    const done = playOut(grouped);
    expect(newlyVoid(done, play(done, 'e 50-1 d')).map(pairText)).toEqual(['b v d', 'a v b']);
  });

  test('a late entry joins the smallest group, until the knockout has begun', () => {
    const late = run(started('groups', 'a b c d e', { groups: 2 }), entering('late'));
    expect(late.leagues.map(({ standings }) => standings.length)).toEqual([3, 3]);
    expect(entering('late')(play(groupsPlayed, 'b 50-1 d'))).toEqual({
      ok: false,
      code: 'knockoutBegun',
    });
  });
});
