import { setCount } from './options.ts';
import { endMatch, leaders, setResult, setsWon, totalPoints } from './outcome.ts';
import { allSides, hasLeft, type MolkkyState, sideAt } from './state.ts';

function sidesLeftInMatch(state: MolkkyState): number[] {
  return allSides(state).filter((side) => !hasLeft(sideAt(state, side)));
}

function isDecided(state: MolkkyState): boolean {
  const { options, results } = state;
  const sides = sidesLeftInMatch(state);
  const setsLeft = setCount(options) - results.length;
  if (sides.length < 2) return true;
  if (setsLeft === 0) return !options.tieBreak || leaders(state).length === 1;
  const [most = 0, next = 0] = sides.map((side) => setsWon(state, side)).sort((a, b) => b - a);
  return options.match?.type === 'bestOf' && most > next + setsLeft;
}

export function endSet(state: MolkkyState): MolkkyState {
  const results = [...state.results, setResult(state)];
  const ended: MolkkyState = { ...state, phase: 'break', turn: null, results };
  return isDecided(ended) ? endMatch(ended) : ended;
}

export function molkkoutIsNext({ set, options }: MolkkyState): boolean {
  return set + 1 === setCount(options);
}

/** During a break: the sides of what comes next, in throwing order. */
export function nextOrder(state: MolkkyState): number[] {
  if (molkkoutIsNext(state)) return leaders(state);
  const { match } = state.options;
  const sides = allSides(state);
  if (match?.type === 'points' && match.sets === 2) return sides.toReversed();

  const from = (first: number): number[] => [...sides.slice(first), ...sides.slice(0, first)];
  const rotated = from((state.set + 1) % sides.length);
  if (match?.type !== 'bestOf' || state.set + 2 < match.sets) return rotated;
  // The side with the most points starts a deciding set. Level on points, the rotation stands.
  const [ahead = 0] = rotated.toSorted((a, b) => totalPoints(state, b) - totalPoints(state, a));
  return from(ahead);
}

export function nextStarter(state: MolkkyState): number {
  return nextOrder(state).find((side) => !hasLeft(sideAt(state, side))) ?? 0;
}
