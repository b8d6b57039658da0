import { type MatchFormat, setsToWin } from '../core/match-format.ts';
import {
  type Fixture,
  type FixtureResult,
  needsWinner,
  placeOf,
  pointsOf,
  setsWonBy,
} from './fixture.ts';
import { lonersOf } from './loners.ts';
import type { Entrant } from './tournament.ts';

export interface EntrantTotals {
  /** Every result, forfeits and Swiss byes included. */
  played: number;
  won: number;
  drawn: number;
  lost: number;
  /** Rounds sat out with rotating partners, or at a club night. */
  rests: number;
  matchPoints: number;
  /** Those of the match points that a Swiss latecomer got for missed rounds. */
  credit?: number;
  sets: number;
  points: number;
  /** By the best of the other sides in each match. */
  conceded: number;
  /** The most points in one match. */
  best: number;
  /** Hands won alone, where they are counted. */
  loners: number;
  /** Each opponent, with the match points taken from them. */
  meetings: [opponent: Entrant, matchPoints: number][];
}

export type TotalsByEntrant = ReadonlyMap<Entrant, EntrantTotals>;

/** One literal, since an object that a spread has added to is several times slower to count in. */
export function emptyTotals(): EntrantTotals {
  return {
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    rests: 0,
    matchPoints: 0,
    sets: 0,
    points: 0,
    conceded: 0,
    best: 0,
    loners: 0,
    meetings: [],
  };
}

function count(
  tally: EntrantTotals,
  result: FixtureResult,
  side: number,
  others: readonly number[],
  format: MatchFormat,
): void {
  const won = result.winner === side;
  const drawn = !won && result.by === 'play' && placeOf(result, side) === 1;
  tally.played += 1;
  tally[won ? 'won' : drawn ? 'drawn' : 'lost'] += 1;
  tally.matchPoints += won ? 1 : drawn ? 0.5 : 0;
  if (result.by === 'play') {
    // A result without a score has no sets to count, but its winner took enough of them.
    tally.sets += won && result.sets.length === 0 ? setsToWin(format) : setsWonBy(result, side);
    tally.points += pointsOf(result, side);
    tally.best = Math.max(tally.best, pointsOf(result, side));
    tally.conceded += Math.max(...others.map((other) => pointsOf(result, other)));
  } else if (won) {
    // Otherwise an opponent's absence would cost the side that came its tie-breaks.
    tally.sets += setsToWin(format);
    tally.points += setsToWin(format) * format.walkoverScore;
  } else if (result.winner !== null) {
    tally.conceded += setsToWin(format) * format.walkoverScore;
  }
}

/** The match points that one side took from another. */
function takenFrom(result: FixtureResult, side: number, other: number): number {
  if (result.by !== 'play') return Number(result.winner === side);
  return (Math.sign(placeOf(result, other) - placeOf(result, side)) + 1) / 2;
}

/** Our own rule: sitting out is worth a draw, and the player's average points. */
function creditRests(tally: EntrantTotals): void {
  const { rests } = tally;
  tally.matchPoints += rests / 2;
  if (tally.played === 0) return;
  tally.points += Math.round((rests * tally.points) / tally.played);
  tally.conceded += Math.round((rests * tally.conceded) / tally.played);
}

/** `rests` names an entrant once for each round sat out. */
export function totalsByEntrant(
  entrants: readonly Entrant[],
  fixtures: readonly Fixture[],
  formatOf: (fixture: Fixture) => MatchFormat,
  rests: readonly Entrant[] = [],
  creditsRests = true,
): TotalsByEntrant {
  const tallies = new Map(entrants.map((entrant) => [entrant, emptyTotals()]));
  for (const fixture of fixtures) {
    const { result, sides } = fixture;
    // A bye in a bracket is a place in the next round, and no win.
    if (!result || (result.by === 'bye' && needsWinner(fixture))) continue;
    const numbers = [...sides.keys()];
    for (const side of numbers) {
      const others = numbers.toSpliced(side, 1);
      for (const entrant of sides[side]?.entrants ?? []) {
        const tally = tallies.get(entrant);
        if (!tally) continue;
        count(tally, result, side, others, formatOf(fixture));
        tally.loners += lonersOf(fixture, side, entrant);
        for (const other of others) {
          for (const opponent of sides[other]?.entrants ?? []) {
            tally.meetings.push([opponent, takenFrom(result, side, other)]);
          }
        }
      }
    }
  }
  for (const [entrant, tally] of tallies) {
    tally.rests = rests.filter((resting) => resting === entrant).length;
    if (creditsRests) creditRests(tally);
  }
  return tallies;
}
