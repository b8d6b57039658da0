import { computerSide } from '../../../domain/core/computer.ts';
import type { Deadline, Step } from '../../../domain/core/game.ts';
import type { Outcome, Setup } from '../../../domain/core/match.ts';
import { placesBy } from '../../../domain/core/places.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { OPENING, pitsOf, stonesIn, storeOf } from './board.ts';
import type { KocurmeCommand, KocurmeEntry } from './entries.ts';
import type { KocurmeOptions } from './options.ts';
import { type Sowing, sowingOf } from './sow.ts';

export interface KocurmeState {
  options: KocurmeOptions;
  computer: number | null;
  wells: readonly number[];
  /** Null once the game is over. */
  turn: number | null;
  moves: number;
  last: Sowing | null;
  /** Each side's time at the start of this turn. The computer has no clock. */
  secondsLeft: (Seconds | null)[];
  /** Set when the game ended with stones still in play. */
  loss: { side: number; by: 'resigned' | 'timedOut' } | null;
}

export type KocurmeStep = Step<KocurmeState, KocurmeEntry>;

export const SIDES = [0, 1] as const;

export function start(setup: Setup<KocurmeOptions>): KocurmeState {
  const { options } = setup;
  const computer = computerSide(setup);
  return {
    options,
    computer,
    wells: OPENING,
    turn: 0,
    moves: 0,
    last: null,
    secondsLeft: SIDES.map((side) =>
      options.clock && side !== computer ? options.clock.minutes * 60 : null,
    ),
    loss: null,
  };
}

/** The person who plays the computer; between two people, the first. */
export function viewerOf({ computer }: KocurmeState): number {
  return computer === 0 ? 1 : 0;
}

export function playablePits({ wells, turn }: Pick<KocurmeState, 'wells' | 'turn'>): number[] {
  return turn === null ? [] : pitsOf(turn).filter((pit) => stonesIn(wells, pit) > 0);
}

export function admits(state: KocurmeState, entry: KocurmeEntry): boolean {
  switch (entry.type) {
    case 'sown':
      return playablePits(state).includes(entry.pit);
    case 'resigned':
      return state.turn !== null;
    case 'timedOut':
      return state.turn === entry.side && state.secondsLeft[entry.side] !== null;
  }
}

/** The clock of the side that is due. */
export function deadline(
  { turn, secondsLeft }: KocurmeState,
  lastMove: Seconds,
): Deadline<KocurmeCommand> | null {
  const left = turn === null ? null : (secondsLeft[turn] ?? null);
  if (turn === null || left === null) return null;
  return { time: lastMove + left, command: { type: 'timeOut', side: turn } };
}

/** A move that is in the log was made in time, whatever the times there say. */
function clocksAfter(state: KocurmeState, entry: KocurmeEntry, taken: Seconds): (Seconds | null)[] {
  return state.secondsLeft.map((left, side) => {
    if (left === null || side !== state.turn) return left;
    if (entry.type === 'timedOut') return 0;
    const increment = entry.type === 'sown' ? (state.options.clock?.increment ?? 0) : 0;
    return Math.max(1, left - taken) + increment;
  });
}

export function evolve(
  state: KocurmeState,
  entry: KocurmeEntry,
  _time: Seconds,
  taken: Seconds,
): KocurmeState {
  const timed = { ...state, secondsLeft: clocksAfter(state, entry, taken) };
  if (entry.type !== 'sown')
    return { ...timed, turn: null, loss: { side: entry.side, by: entry.type } };
  const last = sowingOf(state.wells, entry.pit, state.options.bothStores === true);
  return { ...timed, wells: last.after, turn: last.next, moves: state.moves + 1, last };
}

export function storesOf({ wells }: Pick<KocurmeState, 'wells'>): number[] {
  return SIDES.map((side) => stonesIn(wells, storeOf(side)));
}

export function outcome(state: KocurmeState): Outcome {
  const { loss } = state;
  const scores = storesOf(state);
  const places = loss
    ? SIDES.map((side) => (side === loss.side ? 2 : 1))
    : placesBy(scores, (a, b) => b - a);
  return { places, scores };
}

/** What a step sowed; null for one that ended the game instead. */
export function sowingIn({ before, after }: Pick<KocurmeStep, 'before' | 'after'>): Sowing | null {
  return after.moves > before.moves ? after.last : null;
}
