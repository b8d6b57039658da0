import type { BracketNode } from './bracket.ts';
import type { BracketSeat } from './fixture.ts';
import {
  type BothSides,
  type Bracket,
  entrantsIn,
  type Fixture,
  type FixtureSlot,
  newFixture,
  type SlotSource,
} from './fixture.ts';
import { playInId } from './late-seats.ts';
import type { FillResult } from './results.ts';
import type { Entrant } from './tournament.ts';

export interface Knockout {
  fixtures: Fixture[];
  /** By fixture id, from 1, round by round. A bye that is part of the draw has none. */
  numbers: Map<string, number>;
  /** How far each entrant has come; the higher, the better. */
  progress: Map<Entrant, number>;
  /** Null until the last match is won, and when both sides forfeit it. */
  champion: Entrant | null;
}

const EMPTY: BracketSeat = { entrants: [], lateOrder: Infinity };

/** Until the end, the unbeaten rank above those with a loss, and both above all who are out. */
const STILL_IN: Record<Bracket, number> = {
  playIn: 200,
  winners: 200,
  final: 200,
  reset: 200,
  losers: 100,
  third: 0,
};

/** The bracket with its seats. Two who share a seed get a match for it, before the first round. */
export function withSeats(
  nodes: readonly BracketNode[],
  seated: readonly (readonly Entrant[])[],
): [BracketNode[], BracketSeat[]] {
  const seatOf = (entrant: Entrant | undefined): BracketSeat =>
    entrant ? { entrants: [entrant], lateOrder: entrant.lateOrder } : EMPTY;
  const seats = seated.map(([first]) => seatOf(first));
  const playIns = new Map<number, BracketNode>();
  for (const [seed, [, second]] of seated.entries()) {
    if (!second) continue;
    playIns.set(seed, {
      id: playInId(seed),
      stage: { kind: 'playIn', level: 0, levels: 1, position: playIns.size },
      sources: [
        { from: 'seed', seed },
        { from: 'seed', seed: seats.length },
      ],
      depth: -1,
    });
    seats.push(seatOf(second));
  }
  const through = (source: SlotSource): SlotSource =>
    source.from === 'seed' && playIns.has(source.seed)
      ? { from: 'winner', fixture: playInId(source.seed) }
      : source;
  const fed = nodes.map(
    (node): BracketNode => ({
      ...node,
      sources: [through(node.sources[0]), through(node.sources[1])],
    }),
  );
  return [[...playIns.values(), ...fed], seats];
}

/** Stored matches hold what this gives, so it must never change. */
function hashOf(...numbers: number[]): number {
  return (
    numbers.reduce(
      (hash, number) => Math.imul(hash ^ (hash >>> 15) ^ number, 0x01000193),
      0x811c9dc5,
    ) >>> 1
  );
}

/** Sums up the results that lead out of a match. */
function pathOutOf({ stage, meeting, result }: Fixture): number {
  return stage.kind === 'playIn' ? 0 : hashOf(meeting, result?.winner ?? 2);
}

function comingFrom({ result, sides }: Fixture, role: 'winner' | 'loser'): FixtureSlot['entrants'] {
  if (!result) return null;
  if (result.winner === null) return [];
  return sides[role === 'winner' ? result.winner : 1 - result.winner]?.entrants ?? null;
}

/** The reset final is played only once the finalist who was unbeaten has lost. */
function isResetNeeded(final: Fixture | undefined): boolean {
  return !final?.result || (final.result.winner === 1 && final.result.by !== 'bye');
}

export function playKnockout(
  nodes: readonly BracketNode[],
  seats: readonly BracketSeat[],
  fillResult: FillResult,
  roundsBefore: number,
): Knockout {
  const played = new Map<string, { fixture: Fixture; lateOrders: BothSides<number> }>();
  const progress = new Map<Entrant, number>();

  const follow = (source: SlotSource): BracketSeat & { round: number; path: number } => {
    const feeder = 'fixture' in source ? played.get(source.fixture) : undefined;
    if (!feeder || !('fixture' in source)) {
      const seat = (source.from === 'seed' && seats[source.seed]) || EMPTY;
      return { source, ...seat, round: roundsBefore, path: 0 };
    }
    // A match has a winner as soon as either seat is filled, but a loser only when both are.
    const lateOrder = Math[source.from === 'winner' ? 'min' : 'max'](...feeder.lateOrders);
    const entrants = lateOrder === Infinity ? [] : comingFrom(feeder.fixture, source.from);
    const path = lateOrder === Infinity ? 0 : pathOutOf(feeder.fixture);
    return { source, entrants, lateOrder, round: feeder.fixture.round, path };
  };

  let decider: Fixture | undefined;
  for (const { id, stage, sources, depth } of nodes) {
    if (stage.kind === 'reset' && !isResetNeeded(decider)) continue;
    const [home, away] = [follow(sources[0]), follow(sources[1])];
    const round = Math.max(home.round, away.round) + 1;
    const lateOrder = Math.max(home.lateOrder, away.lateOrder);
    const meeting = home.path || away.path ? hashOf(home.path, away.path) : 0;
    decider = fillResult({ ...newFixture(id, stage, [home, away], round, lateOrder), meeting });
    played.set(id, { fixture: decider, lateOrders: [home.lateOrder, away.lateOrder] });
    const reached = 2 * depth + (decider.result ? 0 : STILL_IN[stage.kind]);
    for (const entrant of entrantsIn(decider)) progress.set(entrant, reached);
    for (const winner of comingFrom(decider, 'winner') ?? []) progress.set(winner, 2 * depth + 1);
  }
  const fixtures = [...played.values()].map(({ fixture }) => fixture);
  const matches = fixtures
    .filter(({ lateOrder }) => lateOrder < Infinity)
    .sort((a, b) => a.round - b.round);
  return {
    fixtures,
    numbers: new Map(matches.map(({ id }, index) => [id, index + 1])),
    progress,
    champion: (decider && comingFrom(decider, 'winner')?.[0]) ?? null,
  };
}
