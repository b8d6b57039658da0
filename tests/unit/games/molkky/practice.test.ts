import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeAttempt } from '../../../../src/domain/core/attempt.ts';
import {
  bestOf,
  ghostOf,
  standingOf,
  streakOf,
  trendOf,
} from '../../../../src/games/molkky/rules/practice/bests.ts';
import { THROW_LIMIT } from '../../../../src/games/molkky/rules/practice/drills.ts';
import {
  ratesByDistance,
  ratesByNeed,
  ratesByPin,
} from '../../../../src/games/molkky/rules/practice/rates.ts';
import {
  decidePractice,
  foldAttempt,
  ghostScore,
  runOf,
} from '../../../../src/games/molkky/rules/practice/run.ts';
import { play } from '../../support/molkky.ts';
import { attempt, FIFTY, NOON, run, throwOn } from '../../support/practice.ts';

const ORDER = { type: 'order' };
const GHOST = { type: 'ghost', throws: [10, 10, 10, 10, 5, 5] };
const pin = (number, metres = 4) => ({ type: 'pin', pin: number, metres });
const from = (score, chosen) => ({ type: 'finishing', from: score, ...(chosen && { chosen }) });

const FIVE = '12 12 12 12 2';
/** A run to 50 in so many throws. */
const fifty = (throws) => run(FIFTY, '0 '.repeat(throws - 5) + FIVE);
const hits = (drill, count) => run(drill, `${drill.pin} `.repeat(count) + '0 '.repeat(10 - count));
const pointsOf = ({ throws }) => throws.map(({ points }) => points).join(' ');

describe('a drill', () => {
  test.each([
    ['ends on exactly 50', FIFTY, FIVE, 50, 'done'],
    ['falls to 25', FIFTY, '12 12 12 12 3', 25, null],
    ['puts nobody out', FIFTY, '0 0 0 0 7', 7, null],
    ['is open again after an undo', FIFTY, `${FIVE} undo undo`, 36, null],
    ['at one pin counts hits', pin(7), '7 0 7', 2, null],
    ['at one pin takes another pin as a miss', pin(7), '8 7', 1, null],
    ['at one pin ends after ten throws', pin(7), '7 7 7 0 0 0 0 0 0 7', 4, 'done'],
    ['in order waits for each pin', ORDER, '2 1 1 0 2', 2, null],
    ['in order ends with 12', ORDER, '1 2 3 4 5 6 0 7 8 9 10 11 12', 12, 'done'],
    ['of finishing starts on its score', from(43), '3 4', 50, 'done'],
    ['of finishing goes on from 25', from(43), '8 1', 26, null],
    ['is won before the ghost’s last throw', GHOST, FIVE, 50, 'won'],
    ['is level on the ghost’s last throw', GHOST, `0 ${FIVE}`, 50, 'level'],
    ['is lost once the ghost has 50', GHOST, '12 12 12 12 1 0', 49, 'lost'],
  ])('%s', (_name, drill, line, score, ending) => {
    expect(run(drill, line)).toMatchObject({ score, ending });
  });

  test('scores as a game does', () => {
    const throws = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(throws, (points) => {
        const alone = runOf(FIFTY, points);
        const game = play(alone.throws.map((one) => one.points).join(' 1 '));
        expect(alone.score).toBe(game.state.sides[0].score);
      }),
      { seed: 21, numRuns: 50 },
    );
  });

  test('has the ghost answer each throw, also with its fall', () => {
    const ghost = { type: 'ghost', throws: [12, 12, 12, 12, 3, 12, 12, 1] };
    const scores = [0, 1, 4, 5].map((count) => ghostScore(run(ghost, '1 '.repeat(count))));
    expect(scores).toEqual([0, 12, 48, 25]);
  });

  test('refuses what cannot be thrown', () => {
    const codeFor = (before, command) => decidePractice(before, command, NOON).code;
    const long = runOf(FIFTY, Array(THROW_LIMIT).fill(0));
    expect([
      codeFor(run(FIFTY, ''), { type: 'undo' }),
      codeFor(run(FIFTY, ''), { type: 'throw', points: 13 }),
      codeFor(run(FIFTY, FIVE), { type: 'throw', points: 1 }),
      codeFor(long, { type: 'throw', points: 1 }),
    ]).toEqual(['nothingToUndo', 'badPoints', 'ended', 'tooMany']);
  });
});

describe('an attempt that went on in two places', () => {
  const begun = attempt('p', FIFTY, '12 12');
  const merged = (a, b) => mergeAttempt(throwOn(begun, a), throwOn(begun, b, NOON + 1));

  test.each([
    ['the longer line', '1', '2 3', '12 12 2 3'],
    ['the line that ended', '12 12 2', '1 1 1 1 1', FIVE],
    ['no throw of the other line', '12 12', '0 0 2', '12 12 0 0 2'],
  ])('counts %s', (_name, a, b, counted) => {
    expect(pointsOf(foldAttempt(merged(a, b)))).toBe(counted);
  });

  test('is one of the two, in whichever order they merge', () => {
    const word = fc.constantFrom('0', '1', '2', '3 undo', '1 2 undo');
    const line = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(line, line, (a, b) => {
        const both = [throwOn(begun, a), throwOn(begun, b, NOON + 1)];
        const all = mergeAttempt(...both);
        expect(mergeAttempt(...both.toReversed())).toEqual(all);
        expect(both.map(foldAttempt).map(pointsOf)).toContain(pointsOf(foldAttempt(all)));
      }),
      { seed: 21, numRuns: 50 },
    );
  });
});

describe('a personal best', () => {
  test('is first, new, or neither when it is only equalled', () => {
    const runs = [fifty(8), fifty(9), fifty(8), fifty(6)];
    const standings = runs.map((one, at) => standingOf(runs.slice(0, at + 1), one));
    expect(standings).toEqual(['first', null, null, 'new']);
  });

  test('to 50 is shared with the ghost, who then throws it', () => {
    const runs = [fifty(6), run(GHOST, '0 0 0 0 0 0'), run(FIFTY, '12'), run(from(49), '1')];
    expect(ghostOf(runs).throws).toEqual([0, 12, 12, 12, 12, 2]);
    const won = run(GHOST, FIVE);
    expect(standingOf([...runs, won], won)).toBe('new');
    expect(bestOf([...runs, won], FIFTY).value).toBe(5);
    expect(ghostOf(runs.slice(1))).toBeUndefined();
  });

  test('at one pin is kept for each pin and distance, and needs a hit', () => {
    const runs = [hits(pin(7), 4), hits(pin(7, 5), 9), hits(pin(8), 0), run(pin(7), '7 7 7 7 7')];
    const bests = [pin(7), pin(7, 5), pin(8)].map((drill) => bestOf(runs, drill)?.value);
    expect(bests).toEqual([4, 9, undefined]);
  });

  test('in finishing is a streak, which starting again does not save', () => {
    const made = (score) => run(from(score), String(50 - score));
    const runs = [
      made(40),
      made(49),
      run(from(45, true), '0'),
      made(38),
      run(from(44), '0'),
      made(41),
    ];
    expect([bestOf(runs, from(40)).value, streakOf(runs, from(40))]).toEqual([3, 1]);
    expect(bestOf(runs, from(45, true))).toBeUndefined();
  });
});

test.each([
  ['too few attempts', [9, 9, 9, 9, 9, 6, 6, 6, 6].map(fifty), null],
  ['fewer throws', [20, 9, 9, 9, 9, 9, 6, 6, 6, 6, 7].map(fifty), [6.2, 9, 'better']],
  ['the same', Array(10).fill(7).map(fifty), [7, 7, 'same']],
  ['fewer hits', [5, 5, 5, 5, 5, 4, 4, 4, 4, 4].map((n) => hits(pin(3), n)), [4, 5, 'worse']],
])('the trend of %s', (_name, runs, expected) => {
  const trend = trendOf(runs, runs[0].drill);
  expect(trend && Object.values(trend)).toEqual(expected);
});

test('hit rates count each throw whose aim is known, and give no share for too few', () => {
  const runs = [
    hits(pin(1, 4), 7),
    run(pin(2, 4), '2 0'),
    run(pin(1, 6), '0 0 1'),
    run(ORDER, '0 1 0'),
    run(FIFTY, '12 12 12 7 8'),
    run(from(43), '3 0 4'),
  ];
  const shown = (rates) => rates.map(({ at, hits, throws, share }) => [at, hits, throws, share]);
  expect(shown(ratesByPin(runs))).toEqual([
    [1, 9, 15, 0.6],
    [2, 1, 3, null],
  ]);
  expect(shown(ratesByDistance(runs, null))).toEqual([
    [4, 8, 12, 8 / 12],
    [6, 1, 3, null],
  ]);
  expect(shown(ratesByDistance(runs, 2))).toEqual([[4, 1, 2, null]]);
  expect(shown(ratesByNeed(runs))).toEqual([
    [4, 1, 2, null],
    [7, 0, 2, null],
  ]);
});
