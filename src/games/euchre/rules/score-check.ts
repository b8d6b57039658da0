import { range } from 'es-toolkit';
import type { Outcome } from '../../../domain/core/match.ts';
import { placesFollowScores, type ScoreDoubt } from '../../../domain/core/score-check.ts';
import { POINTS } from './entries.ts';
import type { EuchreOptions } from './options.ts';

/** Everybody deals three times: the longest round that is assumed where the options are unknown. */
const USUAL_MOST_HANDS = 12;

/** A hand gives 1, 2 or 4, so the only gap between the least and the most is just below the most. */
function canScore(points: number, hands: number): boolean {
  const most = POINTS.alone * hands;
  return points >= hands && points <= most && points !== most - 1;
}

function pointsDoubt(scores: number[], options: EuchreOptions | null): ScoreDoubt | null {
  const [high, low] = [Math.max(...scores), Math.min(...scores)];
  if (options === null) {
    const most = POINTS.alone * USUAL_MOST_HANDS;
    if (high > most) return { code: 'tooHigh', most };
    return high === 0 ? { code: 'unfinished' } : null;
  }
  if ('hands' in options) {
    const { hands } = options;
    const splits = range(hands + 1);
    const fits = splits.some((won) => canScore(high, won) && canScore(low, hands - won));
    return fits ? null : { code: 'wrongHands', hands };
  }
  const { target } = options;
  const most = target - 1 + POINTS.alone;
  if (high > most) return { code: 'tooHigh', most };
  if (low >= target) return { code: 'severalReached', target };
  return high < target ? { code: 'noneReached', target } : null;
}

export function checkScore(
  { scores, places, sets = [] }: Outcome,
  options: EuchreOptions | null,
): ScoreDoubt | null {
  if (scores.length !== 2) return { code: 'wrongSides', sides: 2 };
  if (sets.length > 1) return { code: 'tooManySets', most: 1 };
  const doubt = pointsDoubt(scores, options);
  return doubt ?? (placesFollowScores(places, scores) ? null : { code: 'wrongPlaces' });
}
