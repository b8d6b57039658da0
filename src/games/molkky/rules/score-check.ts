import { sum } from 'es-toolkit';
import type { Outcome } from '../../../domain/core/match.ts';
import { placesBy, soleWinner } from '../../../domain/core/places.ts';
import {
  placesFollow,
  placesFollowScores,
  type ScoreDoubt,
} from '../../../domain/core/score-check.ts';
import { hasCredits, type MolkkyOptions, RANGES, setCount } from './options.ts';
import { PRESETS } from './presets.ts';

const WRONG_PLACES: ScoreDoubt = { code: 'wrongPlaces' };

/** A best of five: the longest match whose totals are assumed where the options are unknown. */
const USUAL_MOST_SETS = 5;

/** The ways in which a set can end. */
interface Endings {
  target: number;
  /** By a limit on rounds or minutes, with nobody on the target. */
  limited: boolean;
  /** A side that goes out keeps its score, so it can lose while ahead. */
  outKeepsScore: boolean;
  playOn: boolean;
}

function endingsOf(options: MolkkyOptions | null): Endings {
  if (!options) {
    return { target: PRESETS.casual.target, limited: true, outKeepsScore: true, playOn: true };
  }
  return {
    target: options.target,
    limited: options.roundLimit !== undefined || options.minuteLimit !== undefined,
    outKeepsScore: options.missLimit !== null && !hasCredits(options),
    playOn: options.playOn === true,
  };
}

function setDoubt(scores: readonly number[], endings: Endings): ScoreDoubt | null {
  const { target, limited, outKeepsScore, playOn } = endings;
  if (Math.max(...scores) > target) return { code: 'tooHigh', most: target };
  const reached = scores.filter((score) => score === target).length;
  // Playing on ends when one side is left.
  if (reached > (playOn ? scores.length - 1 : 1)) return { code: 'severalReached', target };
  return reached > 0 || limited || outKeepsScore ? null : { code: 'noneReached', target };
}

function singleSetDoubt({ scores, places }: Outcome, endings: Endings): ScoreDoubt | null {
  const { target, limited, outKeepsScore } = endings;
  const doubt = setDoubt(scores, endings);
  if (doubt) return doubt;
  const finishers = places.filter((_, side) => scores[side] === target);
  if (new Set(finishers).size < finishers.length) return { code: 'severalReached', target };
  if (finishers.length === 0 && !limited && soleWinner(places) === null) {
    return { code: 'noneReached', target };
  }
  if (!outKeepsScore) return placesFollowScores(places, scores) ? null : WRONG_PLACES;
  const finishersLead = placesFollow(
    places,
    (side, other) => scores[side] === target && scores[other] !== target,
  );
  // Sides go out one at a time, so only equal scores share a place.
  const sharesFairly = places.every(
    (place, side) => scores[places.indexOf(place)] === scores[side],
  );
  return finishersLead && sharesFairly ? null : WRONG_PLACES;
}

function setsWonIn(sets: readonly number[][]): number[] {
  const winners = sets.map((set) => soleWinner(placesBy(set, (a, b) => b - a)));
  return (sets[0] ?? []).map((_, side) => winners.filter((winner) => winner === side).length);
}

function isDecided(sets: readonly number[][], options: MolkkyOptions): boolean {
  const left = setCount(options) - sets.length;
  const [most = 0, next = 0] = setsWonIn(sets).sort((a, b) => b - a);
  return left <= 0 || (options.match?.type === 'bestOf' && most > next + left);
}

function severalSetsDoubt(
  { scores, places }: Outcome,
  sets: readonly number[][],
  options: MolkkyOptions | null,
): ScoreDoubt | null {
  const endings = { ...endingsOf(options), playOn: false };
  for (const [set, setScores] of sets.entries()) {
    const isExtra = options ? isDecided(sets.slice(0, set), options) : set === RANGES.sets[1];
    if (isExtra) return { code: 'tooManySets', most: set };
    const doubt = setDoubt(setScores, endings);
    if (doubt) return { ...doubt, set };
  }
  if (options && !isDecided(sets, options)) return { code: 'unfinished' };
  const type = options?.match?.type;
  const follows =
    (type !== 'points' && placesFollowScores(places, setsWonIn(sets))) ||
    (type !== 'bestOf' && placesFollowScores(places, scores));
  return follows ? null : WRONG_PLACES;
}

/** Totals alone: some number of sets has to hold each of them, with a side on the target in each. */
function totalsDoubt(
  { scores, places }: Outcome,
  options: MolkkyOptions | null,
): ScoreDoubt | null {
  const { target, limited } = endingsOf(options);
  const mostSets = options ? setCount(options) : USUAL_MOST_SETS;
  const needed = Math.ceil(Math.max(...scores) / target);
  const won = scores.map((score) => Math.floor(score / target));
  const wins = sum(won);
  if (!options && (needed > mostSets || wins < needed)) return { code: 'tooHigh', most: target };
  if (needed > mostSets) return { code: 'tooHigh', most: target * mostSets };
  const onPoints = options?.match?.type === 'points';
  if (!limited && wins < Math.max(needed, onPoints ? mostSets : Math.ceil(mostSets / 2))) {
    return { code: 'unfinished' };
  }
  // A best-of match can be won on fewer points, though not on fewer than two sets give.
  const winner = soleWinner(places);
  const wonOnSets = !onPoints && winner !== null && (won[winner] ?? 0) >= 2;
  return wonOnSets || placesFollowScores(places, scores) ? null : WRONG_PLACES;
}

export function checkScore(outcome: Outcome, options: MolkkyOptions | null): ScoreDoubt | null {
  const { scores, places, sets = [] } = outcome;
  const endings = endingsOf(options);
  const count = options && setCount(options);
  if (count !== null && count <= 1 && sets.length > 1) return { code: 'tooManySets', most: 1 };
  if (count === 0) {
    // A Mölkkout has no target, and goes on until somebody leads.
    if (soleWinner(places) === null) return { code: 'unfinished' };
    return placesFollowScores(places, scores) ? null : WRONG_PLACES;
  }
  if (sets.length > 1) return severalSetsDoubt(outcome, sets, options);
  const isOneSet = count === null ? Math.max(...scores) <= endings.target : count === 1;
  return isOneSet ? singleSetDoubt(outcome, endings) : totalsDoubt(outcome, options);
}
