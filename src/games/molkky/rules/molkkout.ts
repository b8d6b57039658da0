import { range } from 'es-toolkit';
import { pointsOf, type TurnEntry } from './entries.ts';
import { endMatch } from './outcome.ts';
import { type MolkkyState, sideAt, sidesPlaying, type TurnSlot, withSide } from './state.ts';

/** Throws for each of two equal sides, by their size (clause 7). */
const THROWS_BY_SIZE: Readonly<Record<number, number>> = { 1: 2, 3: 3 };
/** Teams of two or four and, as a house rule, every line-up that the rulebook leaves out. */
const USUAL_THROWS = 4;

/** Every other round is reversed, which for two sides gives A BB AA BB A. */
function snake(sides: readonly number[], firstRound: number, rounds: number): TurnSlot[] {
  return range(firstRound, firstRound + rounds).flatMap((round) =>
    (round % 2 === 1 ? sides : sides.toReversed()).map((side) => ({ side, round })),
  );
}

function sizesOf(state: MolkkyState, sides: readonly number[]): number[] {
  return sides.map(
    (side) => sideAt(state, side).lineup.length - sideAt(state, side).retired.length,
  );
}

export function molkkoutSchedule(state: MolkkyState): TurnSlot[] {
  const [size = 0, ...others] = sizesOf(state, state.order);
  const evenPair = others.length === 1 && others[0] === size;
  return snake(state.order, 1, (evenPair && THROWS_BY_SIZE[size]) || USUAL_THROWS);
}

export function throwsLeft({ schedule }: MolkkyState, side: number): number {
  return schedule.filter((slot) => slot.side === side).length;
}

/** While the lead is tied each player throws once more; a smaller team gets as many throws. */
function extraThrows(state: MolkkyState): TurnSlot[] {
  const playing = sidesPlaying(state);
  const best = Math.max(...playing.map((side) => sideAt(state, side).score));
  const tied = playing.filter((side) => sideAt(state, side).score === best);
  return tied.length > 1 ? snake(tied, state.round + 1, Math.max(...sizesOf(state, tied))) : [];
}

/** Moves on to the next throw of the schedule, passing over any side that has left. */
export function continueMolkkout(state: MolkkyState): MolkkyState {
  const playing = sidesPlaying(state);
  const left = state.schedule.filter(({ side }) => playing.includes(side));
  const schedule = left.length > 0 && playing.length > 1 ? left : extraThrows(state);
  const [due] = schedule;
  return due ? { ...state, schedule, turn: due.side, round: due.round } : endMatch(state);
}

/** There is no target and nobody goes out: a fault simply scores nothing. */
export function throwInMolkkout(state: MolkkyState, entry: TurnEntry): MolkkyState {
  const score = sideAt(state, entry.side).score + pointsOf(entry);
  const thrown = withSide(state, entry.side, { score, lastThrower: entry.player });
  return continueMolkkout({ ...thrown, schedule: state.schedule.slice(1) });
}
