import type { BracketNode, FirstMatch, NodeSource } from './bracket.ts';
import type { BracketSeat } from './fixture.ts';
import {
  type BothSides,
  type Bracket,
  entrantsIn,
  type Fixture,
  type FixtureSlot,
  isInBracket,
  isSideBracket,
  newFixture,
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
  places: 0,
  consolation: 0,
};

/** More than anybody's progress within one bracket. */
const A_TIER = 1000;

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
  const through = (source: NodeSource): NodeSource =>
    source?.from === 'seed' && playIns.has(source.seed)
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

/** A seat of a match, with the round and the results that it follows. */
type Arrival = BracketSeat & { round: number; path: number };

/** A bye or a walkover is no match, so the line then waits for the next one of whoever got it. */
function firstLoser(
  [step, ...later]: readonly FirstMatch[],
  fixtureOf: (id: string) => Fixture | undefined,
): FixtureSlot & { path: number } {
  const fixture = step && fixtureOf(step.fixture);
  if (!fixture) return { entrants: [], path: 0 };
  const { id, result } = fixture;
  const source = { from: 'loser', fixture: id } as const;
  const slot = {
    source: step.sides.length === 1 ? ({ ...source, ifFirst: true } as const) : source,
    path: pathOutOf(fixture),
  };
  if (!result) return { ...slot, entrants: null };
  if (result.by === 'bye' || result.by === 'walkover') {
    const goesOn = step.sides.some((side) => side === result.winner);
    return goesOn ? firstLoser(later, fixtureOf) : { ...slot, entrants: [] };
  }
  const hasLost = step.sides.some((side) => side !== result.winner);
  return { ...slot, entrants: hasLost ? comingFrom(fixture, 'loser') : [] };
}

function numbersOf(fixtures: readonly Fixture[]): Map<string, number> {
  const matches = fixtures
    .filter(({ lateOrder }) => lateOrder < Infinity)
    .sort((a, b) => a.round - b.round);
  return new Map(matches.map(({ id }, index) => [id, index + 1]));
}

export function playKnockout(
  nodes: readonly BracketNode[],
  seats: readonly BracketSeat[],
  fillResult: FillResult,
  roundsBefore: number,
): Knockout {
  const played = new Map<string, { fixture: Fixture; lateOrders: BothSides<number> }>();
  const progress = new Map<Entrant, number>();

  const follow = (source: NodeSource): Arrival => {
    if (!source) return { ...EMPTY, round: roundsBefore, path: 0 };
    if (source.from === 'firstLoss') {
      const drawn = follow({ from: 'loser', fixture: source.path[0]?.fixture ?? '' });
      return { ...drawn, ...firstLoser(source.path, (id) => played.get(id)?.fixture) };
    }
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

  const reach = (entrants: readonly Entrant[], value: number, isSide: boolean): void => {
    // A consolation match takes nothing from somebody who went out a round later, after a bye.
    for (const entrant of entrants)
      progress.set(entrant, isSide ? Math.max(value, progress.get(entrant) ?? 0) : value);
  };

  let decider: Fixture | undefined;
  for (const { id, stage, sources, depth, gain = 0.5 } of nodes) {
    if (stage.kind === 'reset' && !isResetNeeded(decider)) continue;
    const isSide = isSideBracket(stage);
    const [home, away] = [follow(sources[0]), follow(sources[1])];
    const lateOrder = Math.max(home.lateOrder, away.lateOrder);
    // In a side bracket, nobody waits out a round for a bye that is part of the draw.
    const round = Math.max(home.round, away.round) + Number(!isSide || lateOrder < Infinity);
    const meeting = home.path || away.path ? hashOf(home.path, away.path) : 0;
    const drawn = newFixture(id, stage, [home, away], round, lateOrder);
    const fixture = fillResult({ ...drawn, meeting });
    played.set(id, { fixture, lateOrders: [home.lateOrder, away.lateOrder] });
    reach(entrantsIn(fixture), 2 * depth + (fixture.result ? 0 : STILL_IN[stage.kind]), isSide);
    reach(comingFrom(fixture, 'winner') ?? [], 2 * (depth + gain), isSide);
    if (!isSide) decider = fixture;
  }
  const fixtures = [...played.values()].map(({ fixture }) => fixture);
  return {
    fixtures,
    numbers: numbersOf(fixtures),
    progress,
    champion: (decider && comingFrom(decider, 'winner')?.[0]) ?? null,
  };
}

/** Everybody in the upper bracket ranks above everybody in the lower, and it has the champion. */
export function joinKnockouts(upper: Knockout, lower: Knockout): Knockout {
  const fixtures = [...upper.fixtures, ...lower.fixtures];
  const progress = new Map(lower.progress);
  for (const [entrant, reached] of upper.progress) progress.set(entrant, A_TIER + reached);
  return { fixtures, numbers: numbersOf(fixtures), progress, champion: upper.champion };
}

/** The match that decides the champion. */
export function deciderOf({ fixtures }: Pick<Knockout, 'fixtures'>): Fixture | undefined {
  return fixtures.findLast(
    ({ stage }) => isInBracket(stage) && !isSideBracket(stage) && stage.tier !== 'lower',
  );
}
