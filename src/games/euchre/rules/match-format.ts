import type { MatchFormat } from '../../../domain/core/match-format.ts';
import { POINTS } from './entries.ts';
import { type EuchreOptions, lengthOf } from './options.ts';

/** A game to a target takes about as many hands. */
const MINUTES_A_HAND = 3;

/** Clubs play on past the target, so it is no limit. A walkover is the target, or a point a hand. */
export function matchFormat(options: EuchreOptions): Partial<MatchFormat> {
  return {
    maxScore: POINTS.alone * lengthOf(options),
    walkoverScore: lengthOf(options),
    minutes: MINUTES_A_HAND * lengthOf(options),
    ...(options.loners && { lonerScore: POINTS.alone }),
  };
}
