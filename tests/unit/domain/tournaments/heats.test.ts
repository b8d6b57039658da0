import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amendSettings } from '../../../../src/domain/tournaments/commands.ts';
import { bringBack } from '../../../../src/domain/tournaments/entries.ts';
import { dealHeats } from '../../../../src/domain/tournaments/heats/deal.ts';
import { leaveOut } from '../../../../src/domain/tournaments/heats/rounds.ts';
import { TestClub } from '../../support/sheets.ts';
import {
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  pairText,
  playDue,
  playOut,
  rankingText,
  run,
  score,
  started,
} from '../../support/tournaments.ts';

const roundOf = (view, round) => view.fixtures.filter((one) => one.drawnRound === round);
const heatsOf = (view, round) => roundOf(view, round).map(pairText);
const ids = (count) => Array.from({ length: count }, (_, index) => `p${index + 1}`);
const pairsIn = (heats) =>
  heats.flatMap((heat) => heat.flatMap((a) => heat.filter((b) => a < b).map((b) => `${a} ${b}`)));

function dealt(field, size, rounds) {
  const all = [];
  while (all.length < rounds) all.push(dealHeats(ids(field), size, all));
  return all;
}

function repeatsIn(rounds) {
  const pairs = rounds.flatMap(pairsIn);
  return pairs.length - new Set(pairs).size;
}

/** Enters a heat's result by name, such as "a 50 b 20 c 10". */
function heat(view, round, text) {
  const words = text.split(' ');
  const fixture = roundOf(view, round).find((one) => pairText(one).split(' v ').includes(words[0]));
  const scores = fixture.sides.map(({ entrants }) =>
    Number(words[words.indexOf(nameOf(entrants[0])) + 1]),
  );
  return score(view, fixture, scores);
}

describe('dealing', () => {
  test('14 players in heats of up to 4 make heats of 4, 4, 3 and 3, in snake order', () => {
    expect(heatsOf(started('heats', 14), 1)).toEqual([
      'p3 v p6 v p11 v p14',
      'p4 v p5 v p12 v p13',
      'p1 v p8 v p9',
      'p2 v p7 v p10',
    ]);
  });

  test('every round has everybody once, in the fewest heats, of sizes within one', () => {
    const fields = fc.integer({ min: 2, max: 40 });
    fc.assert(
      fc.property(fields, fc.integer({ min: 3, max: 6 }), (field, size) => {
        for (const heats of dealt(field, size, 3)) {
          const sizes = heats.map(({ length }) => length);
          expect(heats.flat().sort()).toEqual(ids(field).sort());
          expect(heats).toHaveLength(Math.ceil(field / size));
          expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [9, 3, 4],
    [14, 4, 3],
    [16, 4, 3],
    [15, 3, 5],
    [25, 5, 3],
    [36, 6, 2],
    [64, 4, 10],
  ])('%i in heats of %i meet nobody twice in %i rounds', (field, size, rounds) => {
    expect(repeatsIn(dealt(field, size, rounds))).toBe(0);
  });

  // A heat with more sides than there were heats must hold some who have met.
  test.each([
    [8, 4, 4],
    [12, 4, 3],
    [10, 5, 8],
    [18, 6, 9],
  ])('%i in heats of %i repeat only the %i meetings that they must', (field, size, least) => {
    expect(repeatsIn(dealt(field, size, 2))).toBe(least);
  });

  test('the smaller heats and the first throw go round', () => {
    const rounds = dealt(7, 4, 7);
    const times = (has) => ids(7).map((id) => rounds.flat().filter((one) => has(one, id)).length);
    const small = times((one, id) => one.length === 3 && one.includes(id));
    expect(Math.max(...small) - Math.min(...small)).toBeLessThanOrEqual(2);
    expect(Math.min(...times((one, id) => one[0] === id))).toBeGreaterThan(0);
  });
});

describe('the table', () => {
  const three = () => started('heats', 'a b c', { rounds: 2, finish: 'table' });
  const after = (first, second) => heat(heat(three(), 1, first), 2, second);
  const order = (view) =>
    view.leagues[0].standings.map((row) => `${nameOf(row.entrant)} ${row.decidedBy}`);

  test.each([
    ['a 50 b 45 c 0', 'c 50 b 45 a 10', ['b null', 'a null', 'c null']],
    ['b 50 a 35 c 0', 'c 50 a 35 b 20', ['b matchPoints', 'a matchPoints', 'c null']],
    ['c 50 a 20 b 30', 'c 50 a 20 b 10', ['c null', 'b best', 'a best']],
  ])('%s, then %s', (first, second, expected) => {
    const view = after(first, second);
    expect(order(view)).toEqual(expected);
    expect(nameOf(view.champion)).toBe(expected[0][0]);
  });
});

describe('the finals', () => {
  const eight = (settings) => started('heats', 'a b c d e f g h', { rounds: 1, ...settings });
  const afterHeats = (settings) =>
    heat(heat(eight(settings), 1, 'a 50 d 10 e 40 h 5'), 1, 'b 20 c 50 f 45 g 0');

  test('a final heat waits for every heat, and orders its own sides', () => {
    expect(heatsOf(heat(eight(), 1, 'a 50 d 10 e 40 h 5'), 2)).toEqual(['? v ? v ? v ?']);
    expect(heatsOf(afterHeats(), 2)).toEqual(['a v c v f v e']);
    const done = heat(afterHeats(), 2, 'a 12 c 30 f 30 e 50');
    expect(rankingText(done)).toBe('1 e, 2 c, 2 f, 4 a, 5 b, 6 d, 7 h, 8 g');
    expect(nameOf(done.champion)).toBe('e');
  });

  test('a final heat that is level at the top has no result', () => {
    expect(heat(afterHeats(), 2, 'a 40 c 40 f 3 e 5').status).toBe('running');
  });

  test('a knockout is seeded from the table', () => {
    const view = afterHeats({ finish: 'knockout' });
    expect(dueNow(view).map(pairText)).toEqual(['a v e', 'c v f']);
    expect(rankingText(playOut(view))).toBe('1 a, 2 c, 3 e, 3 f, 5 b, 6 d, 7 h, 8 g');
  });

  test('a correction voids the final only if it changes who is in it', () => {
    const done = heat(afterHeats(), 2, 'a 12 c 30 f 30 e 50');
    expect(heat(done, 1, 'a 40 d 10 e 50 h 5').voided).toEqual([]);
    const changed = heat(done, 1, 'a 50 d 40 e 10 h 5');
    expect([changed.voided.length, changed.champion]).toEqual([1, null]);
  });

  test('a finalist who leaves is not replaced, and the others play', () => {
    expect(heatsOf(run(afterHeats(), leaving('c')), 2)).toEqual(['a v f v e']);
  });
});

describe('coming and going', () => {
  const seven = () => started('heats', 'a b c d e f g', { rounds: 2 });

  test('a heat goes on without one who leaves, and later rounds are dealt again', () => {
    const view = run(seven(), leaving('c'));
    expect(heatsOf(view, 1)).toEqual(['b v f v g', 'a v d v e']);
    expect(roundOf(view, 2).map(({ sides }) => sides.length)).toEqual([3, 3]);
  });

  test('their return voids nothing, and they join a heat that has not begun', () => {
    const played = heat(run(seven(), leaving('c')), 1, 'b 50 f 1 g 2');
    const back = run(played, (view) => bringBack(view, entrant(view, 'c').id));
    expect([back.voided, heatsOf(back, 1)]).toEqual([[], ['b v f v g', 'a v d v e v c']]);
  });

  test('nor does it once that round is over', () => {
    const played = playDue(run(seven(), leaving('c')));
    const back = run(played, (view) => bringBack(view, entrant(view, 'c').id));
    expect([back.voided, heatsOf(back, 2).join().includes('c')]).toEqual([[], true]);
  });

  test('the last one left in a heat has a walkover', () => {
    const view = run(run(seven(), leaving('a')), leaving('d'));
    expect(view.leagues[0].standings[0]).toMatchObject({ entrant: { players: ['e'] }, points: 50 });
  });

  test.each([
    [['x'], ['b v c v f v g', 'a v d v e v x']],
    [
      ['x', 'y'],
      ['b v c v f v g v y', 'a v d v e v x'],
    ],
    [
      ['x', 'y', 'z'],
      ['b v c v f v g', 'a v d v e v x', 'y v z'],
    ],
  ])('late entries %j move nobody', (late, expected) => {
    expect(heatsOf(run(seven(), entering(...late)), 1)).toEqual(expected);
  });

  test('one who is absent misses one heat only', () => {
    const view = run(seven(), (now) => leaveOut(now, '1-1', entrant(now, 'f').id));
    expect(heatsOf(view, 1)).toEqual(['b v c v g', 'a v d v e']);
    expect(heatsOf(view, 2)).toEqual(heatsOf(seven(), 2));
  });

  test('another size changes only the rounds that have not begun', () => {
    const begun = heat(seven(), 1, 'a 50 d 1 e 2');
    const view = run(begun, (now) => amendSettings(now, { heatSize: 3 }));
    expect([heatsOf(view, 1), roundOf(view, 2).length]).toEqual([heatsOf(begun, 1), 3]);
  });
});

test('stored heats open with their table, their absentee and their final', () => {
  const restored = new TestClub();
  restored.restore(readFileSync('tests/fixtures/format-2/heats.json', 'utf8'));
  const { tournament, club } = restored;
  const name = ({ players }) => club.memberOf.get(players[0]).name;
  const rows = tournament.leagues[0].standings.map((row) => `${name(row.entrant)} ${row.points}`);
  expect(rows.join(', ')).toBe(
    'Lauri 100, Ilona 84, Niko 77, Oona 75, Kaisa 71, Jussi 69, Minna 27',
  );
  const finalists = dueNow(tournament).flatMap(({ sides }) =>
    sides.flatMap((side) => side.entrants),
  );
  expect(finalists.map(name)).toEqual(['Lauri', 'Ilona', 'Niko']);
});
