import type { MatchFormat } from '../../../core/match-format.ts';
import { type EuchreOptions, lengthOf } from './options.ts';

/** All five tricks alone. */
const BEST_HAND = 4;

/** Clubs play on past the target, so it is no limit. A walkover is the target, or a point a hand. */
export function matchFormat(options: EuchreOptions): Partial<MatchFormat> {
  return { maxScore: BEST_HAND * lengthOf(options), walkoverScore: lengthOf(options) };
}
