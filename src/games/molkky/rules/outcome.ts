import { sumBy } from 'es-toolkit';
import type { Outcome } from '../../../domain/core/match.ts';
import { placesBy, soleWinner } from '../../../domain/core/places.ts';
import { hasCredits, hasSets, setCount } from './options.ts';
import {
  allSides,
  hasLeft,
  inMolkkout,
  type MolkkyState,
  type SetResult,
  type SideState,
  sideAt,
} from './state.ts';

const LAST = Number.MAX_SAFE_INTEGER;

/** Those that finished, in that order; those still in, by score; those out, the later the better. */
function compareSides(a: SideState, b: SideState): number {
  return (
    (a.finishOrder ?? LAST) - (b.finishOrder ?? LAST) ||
    (b.outOrder ?? LAST) - (a.outOrder ?? LAST) ||
    b.score - a.score
  );
}

/** A side that went out is credited 0, and a last side left the target (clauses 1.3, 1.4). */
export function setResult({ sides, options }: MolkkyState): SetResult {
  const credits = hasCredits(options);
  const alone = sides.filter(({ outOrder }) => outOrder === null).length === 1;
  const credited = ({ score, outOrder }: SideState): number => {
    if (outOrder !== null) return 0;
    return alone ? options.target : score;
  };
  return {
    scores: sides.map((side) => (credits ? credited(side) : side.score)),
    places: placesBy(sides, compareSides),
  };
}

/** The sets that have ended, and the one being played as it stands. */
function setsSoFar(state: MolkkyState): SetResult[] {
  const running = state.phase === 'throwing' && !inMolkkout(state);
  return running ? [...state.results, setResult(state)] : state.results;
}

function finishedSetsWon({ results }: MolkkyState, side: number): number {
  return results.filter(({ places, unfinished }) => !unfinished && soleWinner(places) === side)
    .length;
}

/** The lead in a set that was stopped counts as a set only for the winner of the match. */
export function setsWon(state: MolkkyState, side: number): number {
  const last = state.results.at(-1);
  const led = last?.unfinished && soleWinner(last.places) === side && state.winner === side;
  return finishedSetsWon(state, side) + (led ? 1 : 0);
}

export function totalPoints(state: MolkkyState, side: number): number {
  return sumBy(setsSoFar(state), ({ scores }) => scores[side] ?? 0);
}

/**
 * Before any Mölkkout. Points never separate the leaders of a best-of match: that is a tie. In a
 * match that was stopped, sides that are level stand as they did in the set in play.
 */
function placesOnSets(state: MolkkyState): number[] {
  const { match } = state.options;
  if (!match) return setsSoFar(state)[0]?.places ?? [];
  const stopped = state.results.find(({ unfinished }) => unfinished);
  const standings = state.sides.map((side, number) => ({
    gone: Number(hasLeft(side)),
    sets: match.type === 'bestOf' ? finishedSetsWon(state, number) : null,
    points: totalPoints(state, number),
    inPlay: stopped?.places[number] ?? 0,
  }));
  const most = Math.max(...standings.map(({ gone, sets }) => (gone ? 0 : (sets ?? 0))));
  return placesBy(
    standings,
    (a, b) =>
      a.gone - b.gone ||
      (b.sets ?? 0) - (a.sets ?? 0) ||
      (a.sets === most ? 0 : b.points - a.points) ||
      a.inPlay - b.inPlay,
  );
}

function places(state: MolkkyState): number[] {
  if (!inMolkkout(state)) return placesOnSets(state);
  const before = placesOnSets(state);
  const rank = (side: number): number => (state.order.includes(side) ? 0 : (before[side] ?? 0));
  return placesBy(
    allSides(state),
    (a, b) => rank(a) - rank(b) || compareSides(sideAt(state, a), sideAt(state, b)),
  );
}

export function leaders(state: MolkkyState): number[] {
  return places(state).flatMap((place, side) => (place === 1 ? side : []));
}

export function endMatch(state: MolkkyState): MolkkyState {
  const over: MolkkyState = { ...state, phase: 'over', turn: null, schedule: [] };
  return { ...over, winner: soleWinner(places(over)) };
}

export function stopMatch(state: MolkkyState): MolkkyState {
  if (state.phase === 'break' || inMolkkout(state)) return endMatch(state);
  return endMatch({
    ...state,
    results: [...state.results, { ...setResult(state), unfinished: true }],
  });
}

/** Scores are points over all sets. Those of a Mölkkout count only when it is the whole match. */
export function outcome(state: MolkkyState): Outcome {
  const { options, sides } = state;
  return {
    places: places(state),
    scores: sides.map(({ score }, side) =>
      setCount(options) === 0 ? score : totalPoints(state, side),
    ),
    ...(hasSets(options) && { sets: setsSoFar(state).map(({ scores }) => scores) }),
  };
}
