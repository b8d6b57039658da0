import { sumBy } from 'es-toolkit';
import type { Seconds } from '../core/record.ts';
import type { Entrant } from './tournament.ts';

export type SideNumber = 0 | 1;

export type BothSides<Value> = [Value, Value];

/** Two, except in a heat. */
export type AllSides<Value> = [Value, Value, ...Value[]];

export function mapSides<Value, Mapped>(
  sides: AllSides<Value>,
  map: (value: Value, side: number) => Mapped,
): AllSides<Mapped> {
  return sides.map(map) as AllSides<Mapped>;
}

/** What a tournament needs to know of a match that names one of its fixtures. */
export interface FixtureMatch {
  id: string;
  fixture: string;
  /** That of its fixture when it began. Absent where that was not noted. */
  meeting?: number;
  finished: boolean;
  /** Its own log says that it is void. */
  isMarked?: boolean;
  rated?: boolean;
  /** These two order lists, and decide nothing. */
  playedAt: Seconds;
  sequence: number;
  /** The desk counts a side's rest from this. */
  endedAt?: Seconds;
  /** Player ids. */
  sides: string[][];
  places: number[];
  scores: number[];
  /** Empty for a match of one set. */
  sets: number[][];
  loners?: number[][];
  /** The sides that forfeited. */
  forfeiting: number[];
}

/** Where a side of a bracket comes from. */
export type SlotSource =
  | { from: 'seed'; seed: number }
  | { from: 'group'; group: number; place: number }
  | { from: 'table'; place: number }
  /** Any group: their records decide. */
  | { from: 'groups' }
  /** `ifFirst`: only one of its sides is in their first match, and the other would not come here. */
  | { from: 'winner' | 'loser'; fixture: string; ifFirst?: true };

export interface FixtureSlot {
  /** Null until an earlier result decides it; empty when nobody is left to come. */
  entrants: readonly Entrant[] | null;
  source?: SlotSource;
}

export type Bracket = 'playIn' | 'winners' | 'losers' | 'third' | 'final' | 'reset' | SideBracket;

/** For those who have lost in a single elimination. */
type SideBracket = 'places' | 'consolation';

export type Tier = 'upper' | 'lower';

export interface BracketStage {
  kind: Bracket;
  /** The column of its bracket, from 0, and how many columns that has. */
  level: number;
  levels: number;
  /** From the top of the column, from 0. */
  position: number;
  /** Where groups feed two brackets. */
  tier?: Tier;
  /** In a match for places: the best and the worst that its sides can still get. */
  places?: BothSides<number>;
}

/** A match that settles a tie for `place` in a table. */
export interface PlayOffStage {
  kind: 'playOff';
  group: number | null;
  place: number;
}

/** `group` is null where the whole field is in one table. */
export type Stage = { kind: 'table'; group: number | null } | PlayOffStage | BracketStage;

export interface FixtureResult {
  /** `walkover`: a side has withdrawn. `bye`: there is no other side. */
  by: 'play' | 'forfeit' | 'walkover' | 'bye';
  /** Null for a draw, and when neither side turned up. */
  winner: number | null;
  /** In the order of the fixture's sides. Empty unless it was played. */
  sets: number[][];
  /** From 1. Absent between two sides, where `winner` says it all. */
  places?: number[];
  /** For each side, by its players in the fixture's order. Absent where they were not counted. */
  loners?: number[][];
}

export interface Fixture {
  id: string;
  stage: Stage;
  sides: AllSides<FixtureSlot>;
  /** A hash of the results in a bracket that brought its sides here; 0 where there are none. */
  meeting: number;
  /** The round that it was drawn in. `round` is the one that it is played in. */
  drawnRound: number;
  /** The late entry that brought it about, or 0. Infinite for a bye that is part of the draw. */
  lateOrder: number;
  result: FixtureResult | null;
  /** The match behind the result; without a result, one that is live or was drawn in a knockout. */
  match: FixtureMatch | null;
  /** In Swiss: these two have met in an earlier round. */
  rematch: boolean;
  round: number;
  /** From 1; 0 for a bye, and for a match that has yet to be called to one. */
  court: number;
  /** From 1. Matches of one round that share a court or an entrant take turns. */
  turn: number;
  time: string | null;
  /** Both sides are known, and neither has another match to play first. */
  due: boolean;
  /** Due, but behind another match that is due on its court. */
  queued: boolean;
  /** For the desk: when its result came, or when its live game began. */
  at?: Seconds;
  /** It has its court, and one of its entrants has the right to rest until then. */
  restsUntil?: Seconds;
}

export const SIDES: readonly SideNumber[] = [0, 1];

export function otherSide(side: SideNumber): SideNumber {
  return side === 0 ? 1 : 0;
}

export function newFixture(
  id: string,
  stage: Stage,
  sides: AllSides<FixtureSlot>,
  round: number,
  lateOrder: number,
): Fixture {
  return {
    id,
    stage,
    sides,
    meeting: 0,
    drawnRound: round,
    lateOrder,
    result: null,
    match: null,
    rematch: false,
    round,
    court: 0,
    turn: 1,
    time: null,
    due: false,
    queued: false,
  };
}

export function entrantsIn({ sides }: Fixture): Entrant[] {
  return sides.flatMap(({ entrants }) => entrants ?? []);
}

/** Those on every side but this one. */
export function opponentsOf({ sides }: Fixture, side: number): Entrant[] {
  return sides.flatMap(({ entrants }, other) => (other === side ? [] : (entrants ?? [])));
}

/** Whether it has all its sides, which could play each other now or already have. */
export function hasBothSides({ sides }: Fixture): boolean {
  return sides.every(({ entrants }) => entrants?.length);
}

export function isBye({ lateOrder, result }: Fixture): boolean {
  return lateOrder === Infinity || result?.by === 'bye';
}

export function isLive({ match }: Fixture): boolean {
  return match !== null && !match.finished;
}

export function isInBracket(stage: Stage): stage is BracketStage {
  return stage.kind !== 'table' && stage.kind !== 'playOff';
}

export function isSideBracket({ kind }: Stage): boolean {
  return kind === 'places' || kind === 'consolation';
}

export function needsWinner({ stage }: Pick<Fixture, 'stage'>): boolean {
  return stage.kind !== 'table';
}

export function placeOf({ places, winner }: FixtureResult, side: number): number {
  return places?.[side] ?? (winner === null || winner === side ? 1 : 2);
}

export function pointsOf({ sets }: FixtureResult, side: number): number {
  return sumBy(sets, (set) => set[side] ?? 0);
}

/** The side that scored more than every other. */
export function setWinner(scores: readonly number[]): number | null {
  const most = Math.max(...scores);
  return scores.indexOf(most) === scores.lastIndexOf(most) ? scores.indexOf(most) : null;
}

export function setsWonBy({ sets, winner }: FixtureResult, side: number): number {
  // A lone set can be won on the lower score, when the other side goes out.
  if (sets.length === 1) return Number(winner === side);
  return sets.filter((set) => setWinner(set) === side).length;
}

/** A seed of the bracket. `lateOrder` is infinite for one that is empty. */
export interface BracketSeat extends FixtureSlot {
  lateOrder: number;
}
