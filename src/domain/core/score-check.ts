import type { Outcome } from './match.ts';

/** Why a game's rules cannot give a typed result. `set` counts from 0, in a match of several. */
export type ScoreDoubt = { set?: number } & (
  | { code: 'tooHigh' | 'totalTooHigh' | 'tooManySets'; most: number }
  | { code: 'severalReached' | 'noneReached'; target: number }
  | { code: 'wrongHands'; hands: number }
  | { code: 'wrongSides'; sides: number }
  | { code: 'unfinished' | 'wrongPlaces' }
);

/** With null for options, a game allows whatever any of its usual ways of playing can give. */
export type ScoreCheck<Options> = (outcome: Outcome, options: Options | null) => ScoreDoubt | null;

/** Null if the rules can give this result. One with places and no scores is always possible. */
export function scoreDoubt<Options>(
  rules: { checkScore?: ScoreCheck<Options> } | undefined,
  outcome: Outcome,
  options: Options | null,
): ScoreDoubt | null {
  return outcome.scores.length === 0 ? null : (rules?.checkScore?.(outcome, options) ?? null);
}

/** Whether each side is placed ahead of all that it beats. Level sides may stand in any order. */
export function placesFollow(
  places: readonly number[],
  beats: (side: number, other: number) => boolean,
): boolean {
  return places.every((place, side) =>
    places.every((otherPlace, other) => place < otherPlace || !beats(side, other)),
  );
}

export function placesFollowScores(places: readonly number[], scores: readonly number[]): boolean {
  return placesFollow(places, (side, other) => (scores[side] ?? 0) > (scores[other] ?? 0));
}
