/** What a Swiss latecomer can get for each missed round, in place of nothing. */
export const HALF_POINT = 0.5;

/** Everybody meets everybody, and eight already have 28 matches. */
export const MOST_IN_PLAY_OFF = 8;
