import * as v from 'valibot';
import { LIMITS } from '../../../domain/core/limits.ts';
import { wholeNumber } from '../../../domain/core/schemas.ts';

/** The least and the most that each number can be. */
export const RANGES = {
  target: [2, 200],
  fallback: [0, 199],
  missLimit: [1, 9],
  handicap: [0, 199],
  sets: [2, 9],
  roundLimit: [1, 99],
  minuteLimit: [1, 240],
  throwClock: [5, 600],
} as const;

function within(name: keyof typeof RANGES): v.GenericSchema<number> {
  return wholeNumber(RANGES[name][0], RANGES[name][1]);
}

const flag = v.exactOptional(v.literal(true));

/** Whatever is absent is as in a casual game, which keeps its record and its link short. */
export const optionsSchema = v.pipe(
  v.strictObject({
    target: within('target'),
    /** Where a score lands after going over the target. */
    fallback: within('fallback'),
    /** Misses in a row that put a side out; null for never. */
    missLimit: v.nullable(within('missLimit')),
    /** The federation's faults and credits. */
    competition: flag,
    /** Absent for one set. */
    match: v.exactOptional(
      v.variant('type', [
        v.strictObject({ type: v.literal('bestOf'), sets: within('sets') }),
        v.strictObject({ type: v.literal('points'), sets: within('sets') }),
        v.strictObject({ type: v.literal('molkkout') }),
      ]),
    ),
    /** Mölkkout breaks a tie, which otherwise stands as a draw. */
    tieBreak: flag,
    roundLimit: v.exactOptional(within('roundLimit')),
    minuteLimit: v.exactOptional(within('minuteLimit')),
    /** Seconds for a throw. It only warns. */
    throwClock: v.exactOptional(within('throwClock')),
    /** The others play on for their places after a side has reached the target. */
    playOn: flag,
    /** Each side's score at the start of a set. */
    handicaps: v.exactOptional(v.pipe(v.array(within('handicap')), v.maxLength(LIMITS.maxSides))),
    /** For each side, the seats whose misses do not count towards going out. */
    neverOut: v.exactOptional(
      v.pipe(
        v.array(v.array(wholeNumber(0, LIMITS.playersPerSide - 1))),
        v.maxLength(LIMITS.maxSides),
      ),
    ),
  }),
  v.check(({ target, fallback, handicaps = [] }) => Math.max(fallback, ...handicaps) < target),
  v.check(({ playOn, match }) => !(playOn && match)),
);

export type MolkkyOptions = v.InferOutput<typeof optionsSchema>;

/** The most sets that can be played. Mölkkout comes after the last, so on its own there are none. */
export function setCount({ match }: MolkkyOptions): number {
  if (!match) return 1;
  return match.type === 'molkkout' ? 0 : match.sets;
}

export function hasSets(options: MolkkyOptions): boolean {
  return setCount(options) > 1;
}

export function hasClocks({ minuteLimit, throwClock }: MolkkyOptions): boolean {
  return Boolean(minuteLimit ?? throwClock);
}

/** Whether a set's scores are credited, rather than standing as they were thrown. */
export function hasCredits(options: MolkkyOptions): boolean {
  return options.competition === true || hasSets(options);
}

/** A single game among friends, which people may join and leave. */
export function isCasual({ competition, match }: MolkkyOptions): boolean {
  return !competition && !match;
}
