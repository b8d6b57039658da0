import type { Result } from '../core/result.ts';
import type { FieldProblem } from './settings.ts';
import type { TournamentChange } from './tournament.ts';

export type TournamentRefusal =
  | FieldProblem
  | 'tooMany'
  | 'badLineup'
  | 'ratingsWithheld'
  | 'singlesOnly'
  | 'enteredTwice'
  | 'started'
  | 'notStarted'
  | 'finished'
  | 'hasMatches'
  | 'noByeLeft'
  | 'noRoundLeft'
  | 'knockoutBegun'
  | 'playOffBegun'
  | 'roundOpen'
  | 'tooFewHere'
  | 'noOtherDraw'
  | 'roundBegun'
  | 'beforeFeeder'
  | 'afterNext'
  | 'entrantBooked'
  | 'courtBooked'
  | 'noSuchPlace'
  /** What it was about has been changed meanwhile, as in another tab. */
  | 'gone';

/** What to append to the log, or why not. */
export type TournamentDecision = Result<TournamentChange[], TournamentRefusal>;
