import * as v from 'valibot';
import { wholeNumber } from '../../../domain/core/schemas.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'medium';

/** The least and the most that each number can be. */
export const RANGES = { minutes: [1, 180], increment: [0, 180] } as const;

export const clockSchema = v.strictObject({
  minutes: wholeNumber(...RANGES.minutes),
  /** Seconds added after each move. */
  increment: wholeNumber(...RANGES.increment),
});

export const optionsSchema = v.strictObject({
  /** Sowing skips nothing. Otherwise it skips the opponent's store. */
  bothStores: v.exactOptional(v.literal(true)),
  /** The computer's, when it plays. */
  level: v.exactOptional(v.picklist(LEVELS)),
  clock: v.exactOptional(clockSchema),
});

export type KocurmeOptions = v.InferOutput<typeof optionsSchema>;
