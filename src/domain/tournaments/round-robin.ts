import { type Fixture, type FixtureSlot, newFixture, type Stage } from './fixture.ts';
import type { Entrant } from './tournament.ts';

/**
 * The circle method: the pairs of positions that meet in one round, counted from 0. The top seed
 * stays put and meets the second last of all. In an odd field one position is in no pair.
 */
export function circleRound(size: number, round: number): [number, number][] {
  const turning = size + (size % 2) - 1;
  const at = (step: number): number => turning - ((round + step) % turning);
  const pairs: [number, number][] = [round % 2 === 0 ? [0, at(0)] : [at(0), 0]];
  for (let step = 1; step <= turning / 2; step += 1) {
    const [a, b] = [at(step), at(turning - step)];
    // Alternating keeps the number of times that each entrant is named first level.
    pairs.push(step % 2 === 0 ? [a, b] : [b, a]);
  }
  return pairs.filter(([a, b]) => a < size && b < size);
}

interface CircleSeat {
  entrant: Entrant;
  slot: FixtureSlot;
}

/**
 * Everybody meets everybody, `legs` times. A late entry changes no existing fixture: each of its
 * matches goes into the first round in which both sides are free.
 */
export function roundRobin(
  entrants: readonly Entrant[],
  legs: number,
  group: number | null,
): Fixture[] {
  const stage: Stage = { kind: 'table', group };
  const members = entrants.map(
    (entrant): CircleSeat => ({ entrant, slot: { entrants: [entrant] } }),
  );
  const drawn = members.filter(({ entrant }) => entrant.lateOrder === 0).length;
  const busy = members.map((): boolean[] => []);
  const fixtures: Fixture[] = [];

  const add = (first: number, second: number, leg: number, round: number): void => {
    const [home, away] = leg % 2 === 0 ? [first, second] : [second, first];
    const [a, b] = [members[home], members[away]];
    if (!a || !b) return;
    const lateOrder = Math.max(a.entrant.lateOrder, b.entrant.lateOrder);
    const id = `${a.entrant.id}-${b.entrant.id}`;
    fixtures.push(newFixture(id, stage, [a.slot, b.slot], round + 1, lateOrder));
    if (drawn === members.length) return;
    for (const rounds of [busy[home], busy[away]]) if (rounds) rounds[round] = true;
  };

  const roundsALeg = drawn < 2 ? 0 : drawn + (drawn % 2) - 1;
  for (let round = 0; round < roundsALeg * legs; round += 1) {
    const leg = Math.floor(round / roundsALeg);
    for (const [a, b] of circleRound(drawn, round % roundsALeg)) add(a, b, leg, round);
  }
  for (let late = drawn; late < members.length; late += 1) {
    for (let meeting = 0; meeting < late * legs; meeting += 1) {
      const opponent = meeting % late;
      let round = 0;
      while (busy[late]?.[round] || busy[opponent]?.[round]) round += 1;
      const pair = (late + opponent) % 2 === 0 ? [late, opponent] : [opponent, late];
      add(pair[0] ?? 0, pair[1] ?? 0, Math.floor(meeting / late), round);
    }
  }
  return fixtures;
}
