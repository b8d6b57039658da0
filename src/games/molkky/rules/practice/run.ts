// What the throws of one attempt come to. Nobody goes out in practice: a miss only costs a throw.
import {
  type Attempt,
  type AttemptPlay,
  extendLine,
  linesOf,
  startOf,
} from '../../../../domain/core/attempt.ts';
import type { Seconds } from '../../../../domain/core/record.ts';
import { ok, type Result, refuse } from '../../../../domain/core/result.ts';
import { PIN_COUNT } from '../pins.ts';
import {
  type Drill,
  FALLBACK,
  PIN_THROWS,
  type PracticeEntry,
  TARGET,
  THROW_LIMIT,
} from './drills.ts';

export type MolkkyAttempt = Attempt<Drill, PracticeEntry>;

export interface PracticeThrow {
  points: number;
  /** The score before it and after it. Where one pin is the aim, the score is the number of hits. */
  from: number;
  to: number;
  /** That one pin. */
  aim: number | null;
}

/** `done`: thrown to its end. The others end a game against the ghost. */
export type Ending = 'done' | 'won' | 'level' | 'lost';

export interface Run {
  drill: Drill;
  throws: readonly PracticeThrow[];
  score: number;
  ending: Ending | null;
}

export interface AttemptRun extends Run {
  attempt: MolkkyAttempt;
  /** The id of the entry or undo that the next one follows. */
  last?: string;
}

export function scoreAfter(score: number, points: number): number {
  return score + points > TARGET ? FALLBACK : score + points;
}

/** The pin that the next throw is aimed at, in the drills that are hit or miss. */
export function aimOf({ drill, score }: Run): number | null {
  if (drill.type === 'order') return Math.min(score + 1, PIN_COUNT);
  return drill.type === 'pin' ? drill.pin : null;
}

/** The ghost's score after as many throws as the player has had. */
export function ghostScore({ drill, throws }: Run): number {
  return drill.type === 'ghost' ? drill.throws.slice(0, throws.length).reduce(scoreAfter, 0) : 0;
}

function endingOf({ drill, throws: { length }, score }: Run): Ending | null {
  if (drill.type === 'pin') return length === PIN_THROWS ? 'done' : null;
  if (drill.type === 'order') return score === PIN_COUNT ? 'done' : null;
  if (drill.type !== 'ghost') return score === TARGET ? 'done' : null;
  if (length < drill.throws.length) return score === TARGET ? 'won' : null;
  return score === TARGET ? 'level' : 'lost';
}

export function afterThrow(run: Run, points: number): Run {
  if (run.ending) return run;
  const [from, aim] = [run.score, aimOf(run)];
  const to = aim === null ? scoreAfter(from, points) : from + Number(points === aim);
  const throws = [...run.throws, { points, from, to, aim }];
  const next = { drill: run.drill, throws, score: to, ending: null };
  return { ...next, ending: endingOf(next) };
}

export function runOf(drill: Drill, points: readonly number[]): Run {
  const score = drill.type === 'finishing' ? drill.from : 0;
  return points.reduce<Run>(afterThrow, { drill, throws: [], score, ending: null });
}

/** Of an attempt that went on in two places, a line that ended counts before one that did not. */
export function foldAttempt(attempt: MolkkyAttempt): AttemptRun {
  const { drill } = startOf(attempt);
  const lines = linesOf(attempt).map(({ last, entries }) => ({
    ...runOf(
      drill,
      entries.map(({ points }) => points),
    ),
    last,
  }));
  return {
    ...(lines.findLast(({ ending }) => ending) ?? lines.at(-1) ?? runOf(drill, [])),
    attempt,
  };
}

export type PracticeCommand = { type: 'throw'; points: number } | { type: 'undo' };
export type PracticeRefusal = 'ended' | 'badPoints' | 'tooMany' | 'nothingToUndo';

function playFor(
  run: Run,
  command: PracticeCommand,
): Result<AttemptPlay<PracticeEntry>, PracticeRefusal> {
  if (command.type === 'undo')
    return run.throws.length > 0 ? ok({ type: 'undone' }) : refuse('nothingToUndo');
  const { points } = command;
  if (run.ending) return refuse('ended');
  if (!Number.isInteger(points) || points < 0 || points > PIN_COUNT) return refuse('badPoints');
  if (run.throws.length >= THROW_LIMIT) return refuse('tooMany');
  return ok({ type: 'entered', entry: { points } });
}

/** The attempt with one more throw, or with its last one undone. */
export function decidePractice(
  run: AttemptRun,
  command: PracticeCommand,
  at: Seconds,
): Result<MolkkyAttempt, PracticeRefusal> {
  const play = playFor(run, command);
  return play.ok ? ok(extendLine(run.attempt, run, play.value, at)) : play;
}
