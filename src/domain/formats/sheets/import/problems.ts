import type { ScoreDoubt } from '../../../core/score-check.ts';
import type { TournamentRefusal } from '../../../tournaments/decision.ts';

/** What can be wrong with a row. */
export type RowProblemCode =
  | 'hugeCell'
  | 'extraCells'
  | 'cutOff'
  | 'cellError'
  | 'missing'
  | 'badNumber'
  | 'badWord'
  | 'badDate'
  | 'badTime'
  | 'future'
  | 'badId'
  | 'idRepeated'
  | 'badLog'
  | 'newerLog'
  | 'tooLong'
  | 'garbled'
  | 'comma'
  | 'unknownPlayer'
  | 'namesakes'
  | 'samePerson'
  | 'sameTeamName'
  | 'sideCount'
  | 'sideSize'
  | 'badSets'
  | 'setTotal'
  | 'badScores'
  | 'scoreAsDate'
  | 'listLengths'
  | 'twiceInMatch'
  | 'partnerDiffers'
  | 'opponentDiffers'
  | 'noWinner'
  | 'twoWinners'
  | 'severalFirst'
  | 'badTable'
  | 'badWinner'
  | 'wrongWinner'
  | 'surplus'
  | 'doubted'
  | 'otherGame'
  | 'played'
  | 'alreadyPlayed'
  | 'noFixture'
  | 'otherDraw'
  | 'level'
  | 'refused';

export interface RowProblem {
  code: RowProblemCode;
  /** From 0. Null when it is the row as a whole. */
  column: number | null;
  /** What the message needs: a name, the bounds of a number, or the words that are known. */
  details: readonly (string | number)[];
  /** With `refused`: why the tournament does not take it. */
  refusal?: TournamentRefusal;
  /** With `doubted`: why the rules cannot give its result. */
  doubt?: ScoreDoubt;
}

/** Why a sound row adds nothing. */
export type SkipReason =
  | 'known'
  /** Its match has been corrected since. */
  | 'differs'
  | 'deleted'
  | 'repeated'
  | 'bye'
  | 'unplayed'
  | 'header'
  | 'total'
  | 'otherTable'
  | 'otherEvent';
