// House rules for a casual game: people join it, sit out and come back, or play on for a place.
import { amend, enter, type MatchDecision } from '../../../domain/core/commands.ts';
import { extendView, type MatchView } from '../../../domain/core/fold.ts';
import { LIMITS } from '../../../domain/core/limits.ts';
import type { MatchChange } from '../../../domain/core/match.ts';
import { ok, refuse } from '../../../domain/core/result.ts';
import type { EntryOf } from './entries.ts';
import { isCasual } from './options.ts';
import { newSide } from './start.ts';
import { finishers, hasLeft, type MolkkyState, sideAt, sidesPlaying, withSide } from './state.ts';
import { passTurn } from './turns.ts';

export function isOpenToChanges({ phase, options }: MolkkyState): boolean {
  return phase === 'throwing' && isCasual(options);
}

export function lowestScore(state: MolkkyState): number {
  return Math.min(...sidesPlaying(state).map((side) => sideAt(state, side).score));
}

/** A newcomer throws last in each round, this one included. */
export function join(state: MolkkyState, { side, score }: EntryOf<'joined'>): MolkkyState {
  return {
    ...state,
    sides: [...state.sides, { ...newSide(1), score }],
    order: [...state.order, side],
    toJoin: state.toJoin - 1,
  };
}

/** Not if it would leave one side alone, and so end the game. */
export function maySitOut(state: MolkkyState, side: number, player: number): boolean {
  const playing = sidesPlaying(state);
  if (!playing.includes(side)) return false;
  const { lineup, retired } = sideAt(state, side);
  return !retired.includes(player) && (playing.length > 2 || lineup.length - retired.length > 1);
}

export function mayComeBack(state: MolkkyState, side: number, player: number): boolean {
  const own = state.sides[side];
  // Their team may have gone out without them.
  return !!own?.sittingOut?.includes(player) && (hasLeft(own) || own.outOrder === null);
}

/** With the score and the misses that they left with. */
export function comeBack(state: MolkkyState, { side, player }: EntryOf<'cameBack'>): MolkkyState {
  const { retired, sittingOut = [] } = sideAt(state, side);
  const others = (seats: number[]): number[] => seats.filter((seat) => seat !== player);
  const changes = { retired: others(retired), sittingOut: others(sittingOut), outOrder: null };
  return withSide(state, side, changes);
}

/** Null unless the game ended with a side reaching the target, and two others could go on. */
export function playOn(state: MolkkyState): MolkkyState | null {
  const { phase, options, sides, playedOn } = state;
  if (phase !== 'over' || !isCasual(options) || options.playOn) return null;
  const finisher = sides.findIndex(({ finishOrder }) => finishOrder === playedOn + 1);
  if (finisher < 0) return null;
  const next = passTurn(
    { ...state, phase: 'throwing', results: [], winner: null, playedOn: finishers(state) },
    finisher,
  );
  return next.phase === 'throwing' ? next : null;
}

/** Seats a player as a side of their own, on a score. */
export function joinAlone(view: MatchView, player: string, score: number): MatchDecision {
  const { sides } = view.setup;
  if (sides.length >= LIMITS.maxSides) return refuse('gameFull');
  if (sides.flat().includes(player)) return refuse('playsAlready');
  const seating: MatchChange = { type: 'amended', setup: { sides: [...sides, [player]] } };
  const seated = extendView(view, [{ ...seating, at: view.lastPlayedAt }]);
  const entered = enter(seated, { type: 'join', score });
  return entered.ok ? ok([seating, ...entered.value]) : entered;
}

/** Seats a player last in a team. The score is the team's. */
export function joinTeam(view: MatchView, player: string, team: number): MatchDecision {
  const { sides } = view.setup;
  const mates = sides[team];
  if (!mates || view.status !== 'playing') return refuse('over');
  if (mates.length >= LIMITS.playersPerSide) return refuse('teamFull');
  if (sides.flat().includes(player)) return refuse('playsAlready');
  return amend({ sides: sides.with(team, [...mates, player]), rated: false });
}
