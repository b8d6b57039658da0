import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { figures } from '../../../../src/games/molkky/club/figures.ts';
import { weakestFinish } from '../../../../src/games/molkky/rules/finishing.ts';
import { spellsOf } from '../../../../src/games/molkky/rules/form.ts';
import { playerFigures } from '../../../../src/games/molkky/rules/player-figures.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { situationsOf } from '../../../../src/games/molkky/rules/situations.ts';
import { A_WINS, aOn, fiftyTo, play } from '../../support/molkky.ts';

vi.stubGlobal('navigator', { languages: ['en-GB'] });

const PAIR = { teams: [2, 1] };
const TWO_SETS = { options: PRESETS['two-sets'] };
const TO_30 = { options: { target: 30, fallback: 15 } };
const counts = (line, setup?, side = 0, seat = 0) =>
  playerFigures(play(line, setup).steps, side, seat);

// Each is the seat, the points needed, the misses in a row and the points scored.
test.each([
  ['throws and misses', '5 1 0 1 3', {}, ['0 50 0 5', '0 45 0 0', '0 45 1 3']],
  ['a team’s streak', '0 1 0 1 4', PAIR, ['0 50 0 0', '1 50 1 0', '0 50 2 4']],
  [
    'a house target and a head start',
    '5',
    { options: { target: 30, handicaps: [8, 0] } },
    ['0 22 0 5'],
  ],
  ['foot and time faults', 'F 1 C', {}, ['0 50 0 0', '0 50 1 0']],
  ['the wrong team-mate', 'M 1 6', { ...PAIR, ...TWO_SETS }, ['1 50 1 6']],
  ['a skipped turn and a throw out of turn', 'skip T:A 1 6', {}, ['0 50 0 6']],
  ['a correction and an undo', '5 1 3 1 9 U #1=12', {}, ['0 50 0 12', '0 38 0 3']],
  ['a removed throw', '5 1 3 #1=x', {}, ['0 50 0 3']],
  ['Mölkkout', '6 4', { options: PRESETS.molkkout }, []],
])('situations: %s', (_name, line, setup, expected) => {
  const own = situationsOf(play(line, setup).steps).filter(({ side }) => side === 0);
  expect(own.map((one) => [one.seat, one.needed, one.misses, one.points].join(' '))).toEqual(
    expected,
  );
});

describe('one match', () => {
  test('each set has a first throw for everybody, and one opening throw', () => {
    const line = `${fiftyTo(8)} next 7 3`;
    expect(counts(line, TWO_SETS)).toMatchObject({
      first: { throws: 2, points: 15 },
      opening: { throws: 1, points: 12 },
    });
    expect(counts(line, TWO_SETS, 1).opening).toMatchObject({ throws: 1, points: 7 });
  });

  test('the throw after two misses is its thrower’s, whoever missed', () => {
    const line = '5 1 0 1 0 1 0';
    expect(counts(line, PAIR, 0, 1).afterTwoMisses).toMatchObject({ throws: 1, misses: 1 });
    expect(counts(line, PAIR, 0, 0).afterTwoMisses.throws).toBe(0);
  });

  test('a finish is counted toward a house target', () => {
    expect(counts('12 1 12 1 9 1 12 1 3', TO_30).finishing).toEqual([
      { needed: 6, points: 9 },
      { needed: 3, points: 3 },
    ]);
  });

  test.each([
    ['five throws', A_WINS, {}, true],
    ['six throws', `0 1 ${A_WINS}`, {}, false],
    ['a correction', `${aOn(47)} 3 #1=11`, {}, false],
    ['a team’s five', A_WINS, PAIR, true],
    ['one set of two', fiftyTo(8), TWO_SETS, true],
    ['a shorter game', '6 1 6 1 6 1 6 1 6', TO_30, false],
    ['a head start', '8 1 8 1 8 1 8 1 8', { options: { handicaps: [10, 0] } }, false],
    ['a penalty that gave points', 'P:A 5 1 5 1 5 1 5 1 5', {}, false],
  ])('a five-throw game: %s', (_name, line, setup, expected) => {
    expect(counts(line, setup).wonInFive).toBe(expected);
  });

  test('second to the target is no win', () => {
    const line = '12 12 1 '.repeat(4).concat('2 2');
    const setup = { players: 3, options: { playOn: true } };
    expect([0, 1].map((side) => counts(line, setup, side).fewestToWin)).toEqual([5, null]);
  });

  test.each([
    ['two misses', `0 1 0 1 ${A_WINS}`, {}, true],
    ['a team’s two', `0 1 0 1 ${A_WINS}`, PAIR, true],
    ['two that were not in a row', `0 1 ${aOn(48)} 0 1 2`, {}, false],
    ['the rival then went out', '0 0 0 0 1 0', {}, true],
    ['the rival had gone out first', '1 0 0 0 0 0', {}, false],
    ['ahead at the round limit', '0 1 0 1 5 1', { options: { roundLimit: 3 } }, true],
    ['no win', `0 12 0 12 1 12 1 12 1 2`, {}, false],
    ['nobody can go out', `0 1 0 1 ${A_WINS}`, { options: { missLimit: null } }, false],
    ['let back in', `0 1 0 1 0 stay:A 1 ${A_WINS}`, {}, false],
    ['misses of another set', `0 12 0 12 1 12 1 12 1 2 next 1 ${fiftyTo(8)}`, TWO_SETS, false],
  ])('a comeback: %s', (_name, line, setup, expected) => {
    expect(counts(line, setup).cameBack).toBe(expected);
  });
});

describe('the report', () => {
  const reportOf = (own, club = []) =>
    figures.report(
      own.map((one, playedAt) => ({ playedAt, counts: one })),
      club,
    );
  const figure = (report, label) => report.figures.find((one) => one.label === label);
  const times = (count, line, setup?) => Array(count).fill(counts(line, setup));

  test('a rate needs ten throws, and always says how many it has', () => {
    expect(figure(reportOf(times(9, A_WINS)), 'Finishing rate')).toEqual({
      label: 'Finishing rate',
      value: null,
      sample: '9 of 9 throws',
      lack: 'too few throws',
    });
    const club = [...times(10, A_WINS), ...times(10, `${aOn(48)} 0 1 2`)];
    expect(figure(reportOf(times(10, A_WINS), club), 'Finishing rate')).toMatchObject({
      value: '100%',
      sample: '10 of 10 throws',
      club: '67%',
    });
  });

  test('falls are a share of the throws that could go over, under the fall-back’s own name', () => {
    const fell = `${aOn(38)} 1 1 12 1 12 1 12 1 1`;
    expect(figure(reportOf(times(5, fell)), 'Falls to 25').sample).toBe('5 of 10 throws');
    const short = times(1, '12 1 12 1 9', TO_30);
    expect(figure(reportOf(short), 'Falls to 15').sample).toBe('1 of 1 throw');
    expect(figure(reportOf([...short, ...times(1, fell)]), 'Falls from going over')).toBeDefined();
  });

  test('the weakest finish leads to its drill', () => {
    const { breakdown } = reportOf([...times(12, A_WINS), ...times(6, `${aOn(43)} 0 1 0 1 7`)]);
    expect(breakdown.advice).toBe('Weakest finish: 7, made 6 of 18');
    expect(breakdown.lack).toBe('A dash means too few throws. A rate needs 10.');
    expect(breakdown.drill.query).toEqual({ drill: 'finishing', need: '7' });
  });

  test('typed-in results give no finishes and no form', () => {
    const report = reportOf(times(3, ''));
    expect([report.breakdown, report.form]).toEqual([undefined, undefined]);
    expect(report.figures.map(({ value }) => value)).toEqual(Array(8).fill(null));
  });

  test('form sets the latest throws beside those before', () => {
    expect(reportOf(times(11, A_WINS)).form.points).toEqual([]);
    const { form } = reportOf([...times(3, '5 1 '.repeat(9).concat('5')), ...times(6, A_WINS)]);
    expect(form.points).toEqual([
      { playedAt: 2, value: 5, sample: 30 },
      { playedAt: 8, value: 10, sample: 30 },
    ]);
  });
});

describe('the weakest finish', () => {
  const finishes = (...pairs) =>
    pairs.map(([made, throws], at) => ({ needed: at + 1, made, throws, over: 0 }));

  test.each([
    ['too few throws at it', finishes([0, 9], [90, 100]), undefined],
    ['too few at the others', finishes([5, 100], [9, 9]), undefined],
    ['lowest, but within luck', finishes([3, 10], [50, 100], [45, 100]), undefined],
    ['none ever made', finishes([0, 30], [0, 30]), undefined],
    ['clearly lowest', finishes([50, 100], [1, 14], [45, 100]), 2],
    ['many bad throws before a few worse', finishes([1, 10], [30, 200], [600, 1000]), 2],
  ])('%s', (_name, all, needed) => {
    expect(weakestFinish(all)?.needed).toBe(needed);
  });

  /** How often each number is named, for 1,000 players who throw `throws` times at each. */
  function shareNamed(rates, throws) {
    const dice = fc.sample(fc.noBias(fc.nat(999)), { numRuns: 12_000 * throws, seed: 1 });
    const made = (rate) => dice.splice(-throws).filter((die) => die < 1000 * rate).length;
    const named = Array.from({ length: 1000 }, () =>
      weakestFinish(finishes(...rates.map((rate) => [made(rate), throws]))),
    );
    return rates.map((_, at) => named.filter((one) => one?.needed === at + 1).length / 1000);
  }

  test('luck seldom names one for an even player, and a real weakness is mostly found', () => {
    const even = Array(12).fill(0.4);
    expect(shareNamed(even, 15).reduce((a, b) => a + b)).toBeLessThan(0.12);
    expect(shareNamed(even.with(6, 0.1), 30)[6]).toBeGreaterThan(0.8);
  });
});

test('spells keep every throw, in order, and each has enough of them', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(25), { maxLength: 200, size: 'max' }), (sizes) => {
      const total = sizes.reduce((a, b) => a + b, 0);
      const spells = spellsOf(
        sizes.map((throws, playedAt) => ({ playedAt, throws, points: throws })),
      );
      expect(spells.reduce((sum, { points }) => sum + points, 0)).toBe(total);
      expect(spells.length).toBeLessThanOrEqual(12);
      expect(spells.every(({ throws }) => throws >= Math.min(30, total))).toBe(true);
      expect(spells).toEqual(spells.toSorted((a, b) => a.playedAt - b.playedAt));
    }),
  );
});
