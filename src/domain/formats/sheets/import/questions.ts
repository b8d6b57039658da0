import type { RowProblem } from './problems.ts';

/** What the user can be asked about a row. Each is answered yes or no. */
export type QuestionTopic =
  /** Import a score that the rules cannot give? */
  | 'score'
  /** Import it without the sides or players that a match has no room for? */
  | 'surplus'
  /** Was this 0–0 played? */
  | 'unplayed'
  /** Is it the stored match with the same result, and no rematch? */
  | 'repeat'
  /** Does it correct the stored match that it resembles? */
  | 'correction'
  /** The match has been corrected since it was like this. Go back to what the row says? */
  | 'outdated'
  /** Are these rows one match, with those further down that have the same number? */
  | 'oneMatch'
  /** Are the players with equal results partners? */
  | 'teams'
  /** Is it a tournament that is here under another name? */
  | 'renamed';

export interface ImportQuestion {
  topic: QuestionTopic;
  /** What `Answers` knows it by. */
  key: string;
  /** The user's answer, or else the likeliest. */
  yes: boolean;
  /** What fails the row while the answer is no. */
  problem?: RowProblem;
  /** Of the tournament that it may be, or the line that it may belong with. */
  name?: string;
}

export type ImportAnswers = ReadonlyMap<string, boolean>;
