import type { BracketNode } from './bracket.ts';
import {
  type Both,
  type Bracket,
  entrantsIn,
  type Fixture,
  newFixture,
  other,
  type Slot,
  type Source,
} from './fixture.ts';
import type { Entrant } from './plan.ts';
import type { Settle } from './results.ts';

/** A seed of the bracket. `arrival` is infinite for one that is empty. */
export interface Seat extends Slot {
  arrival: number;
}

export interface Knockout {
  fixtures: Fixture[];
  /** By fixture id, from 1, round by round. A bye that is part of the draw has none. */
  numbers: Map<string, number>;
  /** How far each entrant has come; the higher, the better. */
  progress: Map<Entrant, number>;
  /** Null until the last match is won, and when both sides forfeit it. */
  champion: Entrant | null;
}

const EMPTY: Seat = { entrants: [], arrival: Infinity };

/** Until the end, the unbeaten rank above those with a loss, and both above all who are out. */
const STILL_IN: Record<Bracket, number> = {
  winners: 200,
  final: 200,
  reset: 200,
  losers: 100,
  third: 0,
};

/** Late entries sit in the seeds that they were given, which were byes until then. */
export function seatsBySeed(entrants: readonly Entrant[], size: number): Seat[] {
  const seats = Array.from({ length: size }, () => EMPTY);
  for (const entrant of entrants) {
    const wanted = entrant.arrival === 0 ? entrant.seed - 1 : (entrant.seat ?? -1);
    // Two phones may each have given one seat away.
    const seat = seats[wanted] === EMPTY ? wanted : seats.indexOf(EMPTY);
    if (seat >= 0) seats[seat] = { entrants: [entrant], arrival: entrant.arrival };
  }
  return seats;
}

function comingFrom({ result, sides }: Fixture, role: 'winner' | 'loser'): Slot['entrants'] {
  if (!result) return null;
  if (result.winner === null) return [];
  return sides[role === 'winner' ? result.winner : other(result.winner)].entrants;
}

/** The reset final is played only once the finalist who was unbeaten has lost. */
function isResetNeeded(final: Fixture | undefined): boolean {
  return !final?.result || (final.result.winner === 1 && final.result.by !== 'bye');
}

export function playKnockout(
  nodes: readonly BracketNode[],
  seats: readonly Seat[],
  settle: Settle,
  roundsBefore: number,
): Knockout {
  const played = new Map<string, { fixture: Fixture; arrivals: Both<number> }>();
  const progress = new Map<Entrant, number>();

  const follow = (source: Source): Seat & { round: number } => {
    const feeder = 'fixture' in source ? played.get(source.fixture) : undefined;
    if (!feeder || !('fixture' in source)) {
      const seat = (source.from === 'seed' && seats[source.seed]) || EMPTY;
      return { source, ...seat, round: roundsBefore };
    }
    // A match has a winner as soon as either seat is filled, but a loser only when both are.
    const arrival = Math[source.from === 'winner' ? 'min' : 'max'](...feeder.arrivals);
    const entrants = arrival === Infinity ? [] : comingFrom(feeder.fixture, source.from);
    return { source, entrants, arrival, round: feeder.fixture.round };
  };

  let decider: Fixture | undefined;
  for (const { id, stage, sources, depth } of nodes) {
    if (stage.kind === 'reset' && !isResetNeeded(decider)) continue;
    const [home, away] = [follow(sources[0]), follow(sources[1])];
    const round = Math.max(home.round, away.round) + 1;
    const arrival = Math.max(home.arrival, away.arrival);
    decider = settle(newFixture(id, stage, [home, away], round, arrival));
    played.set(id, { fixture: decider, arrivals: [home.arrival, away.arrival] });
    const reached = 2 * depth + (decider.result ? 0 : STILL_IN[stage.kind]);
    for (const entrant of entrantsIn(decider)) progress.set(entrant, reached);
    for (const winner of comingFrom(decider, 'winner') ?? []) progress.set(winner, 2 * depth + 1);
  }
  const fixtures = [...played.values()].map(({ fixture }) => fixture);
  const matches = fixtures
    .filter(({ arrival }) => arrival < Infinity)
    .sort((a, b) => a.round - b.round);
  return {
    fixtures,
    numbers: new Map(matches.map(({ id }, index) => [id, index + 1])),
    progress,
    champion: (decider && comingFrom(decider, 'winner')?.[0]) ?? null,
  };
}
