import type { Setup } from '../../../domain/core/match.ts';
import { isDistinct } from '../../../domain/core/schemas.ts';
import { isOpenToChanges, mayComeBack, maySitOut, playOn } from './come-and-go.ts';
import { type EntryOf, type MolkkyEntry, pointsOf, type SideEntry, takesTurn } from './entries.ts';
import { type MolkkyOptions, setCount } from './options.ts';
import { isMolkkoutScore, MOLKKOUT_LINE } from './pins.ts';
import { nextOrder } from './sets.ts';
import { inMolkkout, type MolkkyState, roundFor, sideAt, sidesPlaying } from './state.ts';

function hasExactly(items: readonly number[], wanted: readonly number[]): boolean {
  return items.length === wanted.length && wanted.every((item) => items.includes(item));
}

export function fitsLineups(
  { lineups }: EntryOf<'setStarted' | 'reordered'>,
  sides: readonly unknown[][],
): boolean {
  if (!lineups) return true;
  return (
    lineups.length === sides.length &&
    sides.every((seats, side) => hasExactly(lineups[side] ?? [], [...seats.keys()]))
  );
}

/** Whether an entry names only sets, sides and seats that the match has. */
export function fits({ sides, options }: Setup<MolkkyOptions>, entry: MolkkyEntry): boolean {
  const lastSet = Math.max(0, setCount(options) - (options.tieBreak ? 0 : 1));
  if (entry.set > lastSet) return false;
  if (entry.type === 'setStarted') {
    const { order } = entry;
    return isDistinct(order) && order.every((side) => sides[side]) && fitsLineups(entry, sides);
  }
  if (entry.type === 'reordered') return fitsLineups(entry, sides);
  if (!('side' in entry)) return true;
  return sides[entry.side]?.[('player' in entry && entry.player) || 0] !== undefined;
}

function admitsInMolkkout(state: MolkkyState, entry: SideEntry): boolean {
  if (!takesTurn(entry)) return entry.type === 'retired';
  const pins = (entry.type === 'thrown' && entry.pins) || [];
  return (
    entry.side === state.turn &&
    isMolkkoutScore(pointsOf(entry)) &&
    pins.every((pin) => MOLKKOUT_LINE.includes(pin))
  );
}

/** The side need not be due: a side that an edit brings back in has rounds without a throw. */
function admitsFromSide(state: MolkkyState, entry: SideEntry): boolean {
  if (!sidesPlaying(state).includes(entry.side)) return false;
  const { retired } = sideAt(state, entry.side);
  if ('player' in entry && retired.some((seat) => seat === entry.player)) return false;
  if (inMolkkout(state)) return admitsInMolkkout(state, entry);
  return !takesTurn(entry) || roundFor(state, entry.side) <= (state.options.roundLimit ?? Infinity);
}

export function admits(state: MolkkyState, entry: MolkkyEntry): boolean {
  const { phase, set } = state;
  if (entry.type === 'setStarted') {
    return phase === 'break' && entry.set === set + 1 && hasExactly(entry.order, nextOrder(state));
  }
  if (entry.set !== set) return false;
  switch (entry.type) {
    case 'reprieved':
      return state.reprieve?.side === entry.side;
    case 'stopped':
      return phase !== 'over';
    case 'timeCalled':
      return phase === 'throwing' && !state.timeCalled && !inMolkkout(state);
    case 'timeRanOut':
      return phase === 'throwing' && state.ranOutIn === null && !inMolkkout(state);
    case 'timeRestored':
      return state.ranOutIn !== null;
    case 'reordered':
      return phase === 'break';
    case 'joined':
      return (
        isOpenToChanges(state) &&
        state.toJoin > 0 &&
        entry.side === state.sides.length &&
        entry.score < state.options.target
      );
    case 'satOut':
      return isOpenToChanges(state) && maySitOut(state, entry.side, entry.player);
    case 'cameBack':
      return isOpenToChanges(state) && mayComeBack(state, entry.side, entry.player);
    case 'playedOn':
      return playOn(state) !== null;
    default:
      return phase === 'throwing' && admitsFromSide(state, entry);
  }
}
