import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { bracketSize, seedOrder } from '../../../../src/domain/tournaments/bracket.ts';
import { keptApart, type Qualifier } from '../../../../src/domain/tournaments/keep-apart.ts';
import { seededRandom } from '../../support/tournaments.ts';

/** In seed order. The byes go to the best places, more or less. */
function qualifiersOf(sizes: readonly number[], random: () => number): Qualifier[] {
  const all = sizes.flatMap((size, group) => {
    const strength = 1.5 * random();
    return range(size).map((place) => ({ group, place, record: place - strength }));
  });
  const byes = bracketSize(all.length) - all.length;
  return all
    .sort((a, b) => a.record - b.record)
    .map(({ group, place }, rank) => ({ group, place, hasBye: rank < byes }))
    .sort((a, b) => Number(b.hasBye) - Number(a.hasBye) || a.place - b.place || a.group - b.group);
}

function roundsOf(field: number): (a: number, b: number) => number {
  const order = seedOrder(bracketSize(field));
  return (a, b) => 32 - Math.clz32(order.indexOf(a) ^ order.indexOf(b));
}

/** One pair of group-mates who can meet in a round outweighs all who can meet later. */
const weightOf = (round: number): number => 100 ** (4 - round);

function costOf(seeded: readonly Qualifier[]): number {
  const roundOf = roundsOf(seeded.length);
  return seeded
    .flatMap(({ group }, a) =>
      range(a).map((b) => (seeded[b]?.group === group ? roundOf(a, b) : 0)),
    )
    .reduce((sum, round) => sum + (round && weightOf(round)), 0);
}

/** Tries every seating that keeps the byes, and says whether one costs less than `limit`. */
function canCostLess(left: readonly Qualifier[], limit: number, groups: number[] = []): boolean {
  const roundOf = roundsOf(left.length + groups.length);
  const hasBye = left.some((one) => one.hasBye);
  const tried = new Set<number>();
  return (
    limit > 0 &&
    (left.length === 0 ||
      left.some((one, index) => {
        if (one.hasBye !== hasBye || tried.has(one.group)) return false;
        tried.add(one.group);
        const cost = groups.reduce(
          (sum, group, seed) =>
            sum + (group === one.group ? weightOf(roundOf(seed, groups.length)) : 0),
          0,
        );
        return canCostLess(left.toSpliced(index, 1), limit - cost, [...groups, one.group]);
      }))
  );
}

test('no seating of a small bracket keeps group-mates apart for longer', () => {
  const random = seededRandom(50);
  const shapes = ['22', '32', '33', '43', '44', '54', '55', '65', '66', '211', '221', '222', '322'];
  for (const shape of [...shapes, '332', '333', '433', '2211', '2221', '3222', '3322', '22222']) {
    for (let run = 0; run < 3; run += 1) {
      const given = qualifiersOf([...shape].map(Number), random);
      expect(canCostLess(given, costOf(keptApart(given))), shape).toBe(false);
    }
  }
});

test('everybody keeps a seat and their bye, and no group-mates meet in the first round', () => {
  const random = seededRandom(50);
  for (const groups of [3, 5, 6, 7, 9, 12, 20, 42, 64]) {
    for (const each of [1, 2, 3, 4]) {
      const given = qualifiersOf(Array(groups).fill(each), random);
      const seeded = keptApart(given);
      expect(new Set(seeded).size).toBe(given.length);
      expect(seeded.map(({ hasBye }) => hasBye)).toEqual(given.map(({ hasBye }) => hasBye));
      const last = bracketSize(seeded.length) - 1;
      expect(seeded.filter(({ group }, seed) => seeded[last - seed]?.group === group)).toEqual([]);
    }
  }
});
