import type { Outcome } from '../../../domain/core/match.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { placesFollowScores, type ScoreDoubt } from '../../../domain/core/score-check.ts';
import { STONE_COUNT } from './board.ts';

/** A game goes on only while each row has a stone. */
const LEAST_IN_PLAY = 2;

export function checkScore({ scores, places, sets = [] }: Outcome): ScoreDoubt | null {
  if (scores.length !== 2) return { code: 'wrongSides', sides: 2 };
  if (sets.length > 1) return { code: 'tooManySets', most: 1 };
  const inPlay = scores.reduce((left, score) => left - score, STONE_COUNT);
  if (inPlay < 0) return { code: 'totalTooHigh', most: STONE_COUNT };
  if (inPlay === 0) return placesFollowScores(places, scores) ? null : { code: 'wrongPlaces' };
  // With stones in play, one side resigned or ran out of time, and lost whatever the score.
  return inPlay < LEAST_IN_PLAY || soleWinner(places) === null ? { code: 'unfinished' } : null;
}
