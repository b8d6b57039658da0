import type { Problem } from './problems.ts';

/** What the user can be asked about a row. Each is answered yes or no. */
export type Topic =
  /** Import a score that the rules cannot give? */
  | 'score'
  /** Import it without the sides or players that a match has no room for? */
  | 'surplus'
  /** Was this 0–0 played? */
  | 'unplayed';

export interface Question {
  topic: Topic;
  /** What `Answers` knows it by. */
  key: string;
  /** The user's answer, or else the likeliest. */
  yes: boolean;
  /** What fails the row while the answer is no. */
  problem?: Problem;
}

export type Answers = ReadonlyMap<string, boolean>;
